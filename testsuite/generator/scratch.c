/* Storage that every iteration uses.  As a rule an iteration writes all that
   it reads, so that a private copy would do; a tangled loop often does not.
   What is left after the loop goes into the checksum.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/scratch.h"

#include "testsuite/generator/expression.h"
#include "testsuite/generator/random.h"
#include "testsuite/generator/text.h"

/* Whether LOOP should read what an earlier iteration has left.  */
static bool
wants_stale_values (const struct loop *loop)
{
  return loop->is_tangled && one_in (2);
}

/* A length of at least one that changes from iteration to iteration.  */
static const char varying_length[] = "(i % width + 1)";

/* Write the first LENGTH elements of the array NAME, which are of TYPE.  */
static void
emit_fill (struct loop *loop, const struct type *type, const char *name,
           const char *length)
{
  const char *input = latest_as (loop, type);
  if (one_in (3))
    emit (loop,
          text ("spread_%s (%s, %s, %s);", type->name, name, length, input));
  else
    emit (loop, text ("for (int s = 0; s < %s; s++) %s[s] = %s;", length, name,
                      add (type, input, text ("(%s) s", type->name))));
}

/* Fill the array NAME of TYPE, and read an element back.  */
static void
pass_through (struct loop *loop, const struct type *type, const char *name)
{
  const char *const lengths[]
      = { text ("%d", ROW_WIDTH), "width", varying_length };
  const char *length = PICK (lengths);
  const char *index
      = text ("%s %% %s", latest_as (loop, &type_uint32), length);
  if (!wants_stale_values (loop))
    emit_fill (loop, type, name, length);
  else if (one_in (2))
    emit_fill (loop, type, name, varying_length);
  else
    {
      unsigned scope
          = open_block (loop, text ("if (!(%s))", rare_condition (loop)));
      emit_fill (loop, type, name, length);
      close_block (loop, scope);
    }
  add_temporary (loop, (struct value){ type, text ("%s[%s]", name, index) });
}

/* An array that is global, or a parameter.  */
static void
outer_array (struct loop *loop)
{
  const struct array *array = some_array (loop, LAYOUT_VECTOR);
  pass_through (loop, array->type, array->name);
}

/* An array in the frame of the loop's function.  */
static void
local_array (struct loop *loop)
{
  loop->has_workspace = true;
  pass_through (loop, &type_uint64, "workspace");
}

/* An array that lives for one iteration.  */
static void
body_array (struct loop *loop)
{
  const char *name = text ("scratch%u", loop->names++);
  const char *input = latest_as (loop, &type_uint32);
  emit (loop, text ("uint32_t %s[4] = { 1, %s, i, 7 };", name, input));
  emit (loop, text ("%s[i & 3] += %s;", name, input));
  add_temporary (
      loop, (struct value){ &type_uint32, text ("%s[%s & 3]", name, input) });
}

/* A global array that only a callee names.  */
static void
callee_array (struct loop *loop)
{
  const char *callee
      = wants_stale_values (loop) ? "tabulate_partly" : "tabulate";
  const char *call = text ("%s (%s)", callee, latest_as (loop, &type_uint64));
  add_temporary (loop, (struct value){ &type_uint64, call });
}

/* A global variable that serves as a callee's argument.  */
static void
global_argument (struct loop *loop)
{
  if (wants_stale_values (loop))
    emit (loop, text ("if (%s)", common_condition (loop)));
  emit (loop, text ("argument = %s;", latest_as (loop, &type_uint64)));
  add_temporary (loop, (struct value){ &type_uint64, "use_argument ()" });
}

/* A recursive callee that adds to one local variable and sets another.  */
static void
recursive_results (struct loop *loop)
{
  const struct type *type = &type_uint64;
  const char *input = latest_as (loop, type);
  struct value last = one_in (2)
                          ? add_carried (loop, type)
                          : add_temporary (loop, (struct value){ type, "1" });
  struct value total = one_in (2)
                           ? add_carried (loop, type)
                           : add_temporary (loop, (struct value){ type, "0" });
  if (!wants_stale_values (loop))
    emit (loop, text ("%s = %s = 0;", total.text, last.text));
  emit (loop, text ("descend (i %% 4, %s, &%s, &%s);", input, total.text,
                    loop->is_tangled && one_in (4) ? total.text : last.text));
  add_temporary (loop,
                 (struct value){ type, add (type, total.text, last.text) });
}

void
emit_scratch_work (struct loop *loop)
{
  static const struct rule rules[] = {
    { 4, outer_array },  { 2, local_array },     { 1, body_array },
    { 2, callee_array }, { 1, global_argument }, { 3, recursive_results },
  };
  apply_some_rule (loop, rules, LENGTH (rules));
}
