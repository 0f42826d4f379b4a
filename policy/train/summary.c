/* One row for each loop that ran long enough to measure.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/learn/learner.h"
#include "policy/train/results.h"
#include <sys/param.h>

constexpr double milliseconds = 1000;

/* ARM may be null, for sequential.  */
static void
print_speedup (const struct loop *loop, const struct arm *arm, bool is_covered)
{
  if (is_covered)
    printf ("  %7s", "-");
  else
    printf ("  %6.2fx", speedup_of (saving_of_arm (loop, arm)));
}

static void
print_plan (const struct loop *loop, const struct loop *host, bool is_covered)
{
  struct pin pin = pin_for_arm (loop, loop->chosen);
  if (host)
    printf ("  part of %s\n", host->surveyed.loop);
  else
    printf ("  %s%s\n", pin.note ? pin.note : "sequential",
            loop->chosen == loop->default_arm && !is_covered
                ? " (as by default)"
                : "");
  pin_release (&pin);
}

/* HOST is the chosen loop around LOOP, or null; and IS_COVERED says whether
   the default has one.  */
static void
print_rows (struct loop *loop, int width, const struct loop *host,
            bool is_covered)
{
  if (loop->is_live)
    {
      printf ("%-*s  %8.1f", width, loop->surveyed.loop,
              milliseconds * saving_of_arm (loop, loop->default_arm).seconds);
      print_speedup (loop, loop->default_arm, is_covered);
      print_speedup (loop, loop->chosen, host);
      print_plan (loop, host, is_covered);
    }
  FOR_EACH_CHILD (child, loop)
    print_rows (child, width,
                host           ? host
                : loop->chosen ? loop
                               : nullptr,
                is_covered || loop->default_arm);
}

void
print_summary (const struct program *program)
{
  int width = 0;
  FOR_EACH_INSIDE (loop, program->whole)
    if (loop->is_live)
      width = MAX (width, (int)strlen (loop->surveyed.loop));
  printf ("\n%s: %u trial%s, %u plans left untried\n",
          program->commands->title, program->trial_count,
          program->trial_count == 1 ? "" : "s",
          count_open_within (program->whole));
  if (width)
    printf ("%-*s  %8s  %7s  %7s  plan\n", width, "loop", "ms", "default",
            "trained");
  else
    puts ("No loop was timed.  That takes a loop with a plan and a few "
          "milliseconds of work,\ntwo CPUs, and a program that ends through "
          "exit.");
  print_rows (program->whole, width, nullptr, false);
  if (program->default_seconds)
    printf ("Whole run: %.3f s by default, %.3f s with the best plans\n",
            program->default_seconds, program->trained_seconds);
  if (program->is_rejected)
    puts (
        "The best plans did not pass the final check, so the default stays.");
}
