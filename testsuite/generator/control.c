/* Statements that hold other statements or leave them.  A new kind is a
   function in the table of emit_statement.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/control.h"

#include "testsuite/generator/expression.h"
#include "testsuite/generator/library.h"
#include "testsuite/generator/random.h"
#include "testsuite/generator/statement.h"
#include "testsuite/generator/text.h"

/* The most statements in the middle of a body, and in a nested block.  */
constexpr int MAX_BODY_STATEMENTS = 3;
constexpr int MAX_NESTED_STATEMENTS = 1;
/* The depth of blocks from which statements are simple.  */
constexpr int MAX_DEPTH = MAX_INNER_LOOPS + 1;
constexpr int MAX_CASES = 4;
/* The greatest extent at which a triangular nest is still quick.  */
constexpr int MAX_TRIANGLE = 150;

static void emit_statement (struct loop *loop);

/* Append at most LIMIT statements.  */
static void
emit_statements (struct loop *loop, unsigned limit)
{
  for (unsigned left = random_between (0, limit); left > 0; left--)
    emit_statement (loop);
}

/* Define a temporary for nested blocks to update.  */
static struct value
add_result (struct loop *loop)
{
  const struct type *type = random_type ();
  return add_temporary (loop, (struct value){ type, latest_as (loop, type) });
}

/* Append HEAD and a block that does some work and adds it to RESULT.  */
static void
emit_nested (struct loop *loop, const char *head, struct value result)
{
  unsigned scope = open_block (loop, head);
  if (loop->inner_loops > 0)
    emit_load (loop);
  emit_work (loop);
  emit_statements (loop, MAX_NESTED_STATEMENTS);
  emit (loop,
        text ("%s = %s;", result.text,
              add (result.type, result.text, latest_as (loop, result.type))));
  close_block (loop, scope);
}

static void
branch (struct loop *loop)
{
  const char *head = text ("if (%s)", common_condition (loop));
  struct value result = add_result (loop);
  emit_nested (loop, head, result);
  if (one_in (2))
    emit_nested (loop, "else", result);
}

/* A switch whose cases may fall through.  */
static void
selection (struct loop *loop)
{
  unsigned cases = random_between (2, MAX_CASES);
  const char *head
      = text ("switch (%s %% %u)", latest_as (loop, &type_uint32), cases + 1);
  struct value result = add_result (loop);
  unsigned scope = open_block (loop, head);
  for (unsigned label = 1; label <= cases; label++)
    {
      bool is_default = label == cases && one_in (2);
      emit_nested (loop, is_default ? "default:" : text ("case %u:", label),
                   result);
      if (!one_in (4))
        emit (loop, "break;");
    }
  close_block (loop, scope);
}

static void
skip (struct loop *loop)
{
  emit (loop, text ("if (%s) continue;", common_condition (loop)));
}

/* An exit from the innermost construct, from the loop or from the function. */
static void
leave (struct loop *loop)
{
  static const char *const jumps[]
      = { "break;", "goto done;", "goto done;", "return i;" };
  unsigned scope = open_block (loop, text ("if (%s)", rare_condition (loop)));
  if (one_in (2))
    emit_effect (loop);
  emit (loop, PICK (jumps));
  close_block (loop, scope);
}

/* An inner loop whose index stays below BOUND, which is at most EXTENT.  Its
   sum is either local to the outer iteration or runs through the whole nest.
 */
static void
emit_inner_loop (struct loop *loop, const char *bound, unsigned extent)
{
  const char *index = text ("j%u", loop->inner_loops);
  const char *head
      = one_in (4) ? text ("for (int %s = %s; %s-- > 0;)", index, bound, index)
                   : text ("for (int %s = 0; %s < %s; %s++)", index, index,
                           bound, index);
  struct value result
      = one_in (3) ? add_carried (loop, random_type ()) : add_result (loop);
  loop->inner_extents[loop->inner_loops++] = extent;
  emit_nested (loop, head, result);
  loop->inner_loops--;
}

static void
rectangular_nest (struct loop *loop)
{
  emit_inner_loop (loop, one_in (3) ? text ("%d", ROW_WIDTH) : "width",
                   ROW_WIDTH);
}

static void
triangular_nest (struct loop *loop)
{
  if (loop->extent <= MAX_TRIANGLE && loop->inner_loops == 0)
    emit_inner_loop (loop, "(int) i", loop->extent);
  else
    emit_inner_loop (loop, text ("(int) (i %% %d)", ROW_WIDTH), ROW_WIDTH);
}

/* An inner loop whose count comes from memory or from the work so far.  */
static void
ragged_nest (struct loop *loop)
{
  const char *source
      = one_in (2) ? "shuffled[i]" : latest_as (loop, &type_uint32);
  emit_inner_loop (loop, text ("(int) (%s %% %d)", source, ROW_WIDTH),
                   ROW_WIDTH);
}

static void
emit_statement (struct loop *loop)
{
  static const struct rule rules[] = {
    { 10, emit_work },
    { 8, emit_effect },
    { 4, branch },
    { 2, selection },
    { 2, skip },
    { 5, leave },
    { 2, emit_check },
    { 3, rectangular_nest },
    { 2, triangular_nest },
    { 2, ragged_nest },
  };
  if (loop->depth >= MAX_DEPTH)
    emit_effect (loop);
  else
    apply_some_rule (loop, rules, LENGTH (rules));
}

void
emit_loop (struct loop *loop, const char *head, const char *const *prologue)
{
  unsigned scope = open_block (loop, head);
  while (*prologue)
    emit (loop, *prologue++);
  emit_load (loop);
  emit_statements (loop, 1);
  emit_work (loop);
  emit_statements (loop, MAX_BODY_STATEMENTS);
  emit_effect (loop);
  close_block (loop, scope);
}
