/* Random numbers, output and error exits.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/library.h"

#include "testsuite/generator/expression.h"
#include "testsuite/generator/random.h"
#include "testsuite/generator/text.h"

/* The next number of a random generator: libc's, or one of the loop's own.  */
static const char *
next_number (struct loop *loop)
{
  if (one_in (2))
    return one_in (2) ? "rand ()" : "roll ()";
  const char *state = add_carried (loop, &type_uint32).text;
  return text ("(%s = %s * 1664525 + 1013904223)", state, state);
}

/* In a tangled loop, the work may decide how many numbers are drawn.  */
void
emit_random_work (struct loop *loop)
{
  const char *input = latest_as (loop, &type_uint64);
  const char *next = next_number (loop);
  struct value result = add_temporary (
      loop,
      (struct value){ &type_uint64, text ("churn (%s + %s)", input, next) });
  if (loop->is_tangled && one_in (2))
    emit (loop, text ("if (%s %% 5 == 0) %s ^= %s;", result.text, result.text,
                      next));
}

void
emit_print (struct loop *loop)
{
  const char *value = latest_as (loop, &type_uint32);
  if (one_in (2))
    emit (loop, text ("if (%s)", common_condition (loop)));
  if (one_in (3))
    emit (loop, text ("putchar (\"abcdefg\\n\"[%s %% 8]);", value));
  else
    emit (loop, text ("printf (\"%%ld %%x\\n\", (long) i, %s);", value));
}

/* A condition that the compiler cannot rule out, but chance does.  */
static const char *
unlikely_condition (const struct loop *loop)
{
  return text ("churn (%s) == 1", latest_as (loop, &type_uint64));
}

static void
assertion (struct loop *loop)
{
  emit (loop, text ("assert (!(%s));", unlikely_condition (loop)));
}

static void
fatal_error (struct loop *loop)
{
  emit (loop, text ("if (%s) { fputs (\"error\\n\", stderr); exit (1); }",
                    unlikely_condition (loop)));
}

/* An error that does occur.  The driver catches it.  */
static void
caught_error (struct loop *loop)
{
  const char *condition = rare_condition (loop);
  emit (loop, one_in (2) ? text ("if (%s) give_up (i);", condition)
                         : text ("give_up_if (%s, i);", condition));
}

void
emit_check (struct loop *loop)
{
  static const struct rule rules[]
      = { { 2, assertion }, { 1, fatal_error }, { 3, caught_error } };
  apply_some_rule (loop, rules, LENGTH (rules));
}
