/* What the command line of dswp-train asks for.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <regex.h>

/* The shell commands that build a program and run it.  */
struct commands
{
  const char *build;
  char *run;
  /* The first --run, by which messages name it.  */
  const char *title;
};

struct options
{
  struct commands *programs;
  unsigned program_count;
  const char *output;
  const char *log;
  /* The policy whose learned values to start from, and the plot; or null.  */
  const char *start;
  const char *curve;
  const struct learner *learner;
  unsigned trials;
  unsigned seed;
  double alpha;
  /* The most seconds that a run may take, or 0 to go by the baseline.  */
  double timeout;
  /* Lines of output that match this are not compared; or null.  */
  const char *ignored_pattern;
  regex_t ignored;
  bool has_pins;
};

extern struct options options;
