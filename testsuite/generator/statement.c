/* Statements without control flow of their own.  A new kind is a function in
   the table of emit_work or of emit_effect.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/statement.h"

#include "testsuite/generator/access.h"
#include "testsuite/generator/expression.h"
#include "testsuite/generator/library.h"
#include "testsuite/generator/random.h"
#include "testsuite/generator/scratch.h"
#include "testsuite/generator/text.h"

/* Append an assignment of SOURCE to TARGET.  */
static void
assign (struct loop *loop, struct value target, const char *source)
{
  emit (loop, text ("%s = %s;", target.text, source));
}

/* Define a temporary as the result of FUNCTION, which maps TYPE to TYPE.  */
static void
call (struct loop *loop, const struct type *type, const char *function)
{
  const char *result
      = text ("%s (%s)", function, random_expression (loop, type));
  add_temporary (loop, (struct value){ type, result });
}

void
emit_load (struct loop *loop)
{
  if (loop->has_item && loop->temporaries.count == 0)
    add_temporary (loop, (struct value){ &type_uint32, "item" });
  else
    add_temporary (loop, random_place (loop));
}

static void
arithmetic (struct loop *loop)
{
  const struct type *type = random_type ();
  add_temporary (loop, (struct value){ type, random_expression (loop, type) });
}

static void
const_call (struct loop *loop)
{
  static const char *const mixers[] = { "churn", "churn", "jump", "stir" };
  if (one_in (2))
    call (loop, &type_uint64, PICK (mixers));
  else
    call (loop, &type_double, "converge");
}

/* A call that reads what writing_call writes.  */
static void
pure_call (struct loop *loop)
{
  call (loop, &type_uint64, "consult");
}

static void
writing_call (struct loop *loop)
{
  call (loop, &type_uint64, one_in (2) ? "deposit" : "next_ticket");
}

/* A call that reads an array through a pointer, one element ahead.  */
static void
peeking_call (struct loop *loop)
{
  const struct array *array = some_array (loop, LAYOUT_VECTOR);
  const struct type *type = array->type;
  const char *peek = text ("peek_%s (%s + i)", type->name, array->name);
  add_temporary (
      loop,
      (struct value){ type, combine (type, latest_as (loop, type), peek) });
}

/* A call that sets errno for some arguments.  Its failures are then replaced,
   lest a NaN hide all other results.  */
static void
libm_call (struct loop *loop)
{
  static const char *const functions[]
      = { "log", "sqrt", "exp", "acos", "log1p", "cosh" };
  call (loop, &type_double, PICK (functions));
  const char *result = latest_as (loop, &type_double);
  if (!one_in (8))
    emit (loop,
          text ("%s = fabs (%s) < 1e6 ? %s : 0.25;", result, result, result));
}

/* A call with an optional result, which is mostly not wanted.  */
static void
offering_call (struct loop *loop)
{
  const char *result = text ("offer (%s, %s)", latest_as (loop, &type_uint64),
                             one_in (4) ? "&ticket" : "nullptr");
  add_temporary (loop, (struct value){ &type_uint64, result });
}

/* Work that follows from "i" alone, which GCC may do an iteration early.  */
static void
index_work (struct loop *loop)
{
  static const char *const functions[] = { "sin", "exp", "atan", "log1p" };
  const char *term
      = text ("%s (i * 0.%u)", PICK (functions), random_between (1, 99));
  add_temporary (loop,
                 (struct value){ &type_double,
                                 add (&type_double,
                                      latest_as (loop, &type_double), term) });
  libm_call (loop);
}

/* A sum of products, which the target may fuse.  */
static void
product_sum (struct loop *loop)
{
  const struct type *type = &type_double;
  const char *factor = latest_as (loop, type);
  const char *first
      = text ("%s * %s", factor, convert (random_place (loop), type));
  const char *second = text ("%s * 0.3", random_expression (loop, type));
  const char *sum = one_in (3)
                        ? text ("(%s ? %s : %s) + %s", common_condition (loop),
                                first, second, factor)
                        : text ("%s %s %s", first, one_in (2) ? "+" : "-",
                                one_in (2) ? second : factor);
  add_temporary (loop, (struct value){ type, sum });
}

/* A link in a chain of recurrences: its state feeds the work that follows.  */
static void
recurrence (struct loop *loop)
{
  const char *input = latest_as (loop, &type_double);
  struct value state = add_carried (loop, random_type ());
  if (state.type->is_real)
    assign (loop, state, text ("%s * 0.75f + %s", state.text, input));
  else
    assign (
        loop, state,
        text ("scramble (%s) ^ %s", state.text, latest_as (loop, state.type)));
  add_temporary (loop, state);
}

/* Use the value that the latest temporary had one iteration ago.  */
static void
delay (struct loop *loop)
{
  struct value previous = add_carried (loop, random_type ());
  const char *current = latest_as (loop, previous.type);
  add_temporary (
      loop, (struct value){ previous.type,
                            combine (previous.type, current, previous.text) });
  assign (loop, previous, current);
}

/* Read a node that may be another of this walk, and write the current one.  */
static void
node_exchange (struct loop *loop)
{
  static const char *const others[] = { "node->peer", "node->peer", "head",
                                        "(node->next ? node->next : node)" };
  if (!loop->has_node)
    {
      arithmetic (loop);
      return;
    }
  struct value source = random_field (PICK (others));
  const char *input = latest_as (loop, source.type);
  add_temporary (loop, (struct value){ source.type, add (source.type, input,
                                                         source.text) });
  const_call (loop);
  struct value target = random_field ("node");
  assign (loop, target, latest_as (loop, target.type));
}

void
emit_work (struct loop *loop)
{
  static const struct rule rules[] = {
    { 10, arithmetic },      { 10, const_call },   { 3, pure_call },
    { 2, writing_call },     { 2, peeking_call },  { 5, libm_call },
    { 4, recurrence },       { 2, delay },         { 6, emit_scratch_work },
    { 3, emit_random_work }, { 5, node_exchange }, { 1, offering_call },
    { 2, index_work },       { 6, product_sum },
  };
  apply_some_rule (loop, rules, LENGTH (rules));
}

static void
store (struct loop *loop)
{
  struct value place = random_place (loop);
  assign (loop, place, random_expression (loop, place.type));
}

static void
update (struct loop *loop)
{
  struct value place = random_place (loop);
  assign (loop, place,
          combine (place.type, place.text, latest_as (loop, place.type)));
}

static void
conditional_store (struct loop *loop)
{
  unsigned scope
      = open_block (loop, text ("if (%s)", common_condition (loop)));
  store (loop);
  close_block (loop, scope);
}

/* A store by a callee, one element ahead.  */
static void
poking_call (struct loop *loop)
{
  const struct array *array = some_array (loop, LAYOUT_VECTOR);
  emit (loop, text ("poke_%s (%s + i, %s);", array->type->name, array->name,
                    latest_as (loop, array->type)));
}

/* Write a whole row behind a row pointer, from a row of any such matrix.  */
static void
row_store (struct loop *loop)
{
  const struct array *target = some_array (loop, LAYOUT_ROWS);
  const struct array *source
      = one_in (2) ? target : some_array (loop, LAYOUT_ROWS);
  const char *row = one_in (4) ? "shuffled[i]" : "i";
  struct value element
      = { source->type, text ("%s[%s][s]", source->name, row) };
  emit (loop, "for (int s = 0; s < width; s++)");
  emit (loop, text ("  %s[i][s] = %s;", target->name,
                    combine (target->type, convert (element, target->type),
                             latest_as (loop, target->type))));
}

/* Add to an element that the work has chosen: a histogram or a scatter.  */
static void
scatter_add (struct loop *loop)
{
  const struct array *array = some_array (loop, LAYOUT_VECTOR);
  const struct type *type = array->type;
  unsigned bins = one_in (2) ? ROW_WIDTH : loop->extent;
  struct value bin = { type, text ("%s[%s %% %u]", array->name,
                                   latest_as (loop, &type_uint32), bins) };
  assign (loop, bin,
          add (type, bin.text, one_in (2) ? "1" : latest_as (loop, type)));
}

/* Append some values to an output.  */
static void
append (struct loop *loop)
{
  const struct array *array = some_array (loop, LAYOUT_VECTOR);
  const char *condition = common_condition (loop);
  const char *length = add_carried (loop, &type_long).text;
  emit (loop, text ("if (%s && %s < count)", condition, length));
  emit (loop, text ("  %s[%s++] = %s;", array->name, length,
                    latest_as (loop, array->type)));
}

static void
sum (struct loop *loop)
{
  const struct type *type = random_type ();
  const char *term = random_expression (loop, type);
  struct value total = add_carried (loop, type);
  assign (loop, total, add (type, total.text, term));
}

/* A minimum or maximum, perhaps with the place where it was found.  */
static void
extreme (struct loop *loop)
{
  static const char *const comparisons[] = { "<", "<=", ">", ">=" };
  struct value best = add_carried (loop, random_type ());
  const char *candidate = latest_as (loop, best.type);
  unsigned scope = open_block (
      loop, text ("if (%s %s %s)", candidate, PICK (comparisons), best.text));
  assign (loop, best, candidate);
  if (one_in (2))
    assign (loop, add_carried (loop, &type_long), "i");
  close_block (loop, scope);
}

/* A variable of which only the last value counts.  */
static void
last_value (struct loop *loop)
{
  struct value last = add_carried (loop, random_type ());
  assign (loop, last, latest_as (loop, last.type));
}

void
emit_effect (struct loop *loop)
{
  static const struct rule rules[] = {
    { 8, store },       { 3, update },     { 3, conditional_store },
    { 1, poking_call }, { 2, append },     { 9, sum },
    { 3, extreme },     { 2, last_value }, { 3, row_store },
    { 3, scatter_add }, { 2, emit_print },
  };
  apply_some_rule (loop, rules, LENGTH (rules));
}
