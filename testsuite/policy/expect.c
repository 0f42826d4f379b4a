/* Reporting results, and trying a property on many seeds.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/policy/expect.h"
#include "policy/library/text/text.h"
#include "testsuite/policy/random.h"
#include <stdarg.h>
#include <stdlib.h>

constexpr int SEED_COUNT = 3000;
/* A property must apply to this many graphs.  */
constexpr int FEWEST_TRIALS = 20;

static bool has_failed;

void
expect (bool holds, const char *name, const char *why_format, ...)
{
  printf ("%s: %s%s", holds ? "PASS" : "FAIL", name, holds ? "" : ": ");
  va_list arguments;
  va_start (arguments, why_format);
  if (!holds)
    vprintf (why_format, arguments);
  va_end (arguments);
  putchar ('\n');
  fflush (stdout);
  has_failed |= !holds;
}

/* If CHECK is broken, print the graph as CHECK has left it.  */
static enum outcome
try_seed (unsigned seed, property *check, const void *argument)
{
  struct loop_graph graph = random_graph (seed);
  const enum outcome outcome = check (&graph, argument);
  if (outcome == OUTCOME_BROKEN)
    graph_write_yaml (stdout, &graph, nullptr);
  graph_clear (&graph);
  return outcome;
}

void
expect_of_all_graphs (const char *name, property *check, const void *argument)
{
  const char *only = getenv ("SEED");
  const unsigned first = only ? strtoul (only, nullptr, 0) : 1;
  const unsigned last = only ? first : SEED_COUNT;
  unsigned trials = 0;
  for (unsigned seed = first; seed <= last; seed++)
    {
      const enum outcome outcome = try_seed (seed, check, argument);
      if (outcome == OUTCOME_BROKEN)
        {
          expect (false, name, "repeat with SEED=%u", seed);
          return;
        }
      trials += outcome == OUTCOME_HOLDS;
    }
  expect (only || trials >= FEWEST_TRIALS, name, "tried on only %u graphs",
          trials);
}

int
exit_status (void)
{
  return has_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
