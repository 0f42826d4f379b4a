/* Profiles, merged.  The points of all functions that ran are numbered in one
   sequence, in which 0 stands for the whole program, or for none.  Nothing
   here is ever released.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/profile/format.h"
#include "policy/library/support/memory.h"
#include "runtime/profile/hooks.h"

struct source
{
  struct source_file file;
  /* Its path, from the working directory if it is under that.  */
  const char *name;
  /* Its lines, the first at index 0, if it could be read.  */
  char **lines;
  unsigned line_count;
};

/* See struct fact_key in runtime/profile/thread.h.  */
struct fact
{
  unsigned from, to, region, from_child, to_child, variable;
  enum dswp_relation relation;
  unsigned is_carried;
  double count, iterations;
};

struct site
{
  /* Its PARENT and FILE are numbered for the whole profile.  */
  struct point point;
  unsigned function;
  /* The points that it holds come before this one.  */
  unsigned end;
  /* See struct counters in runtime/profile/thread.h.  */
  double entries, iterations, cycles, span;
  /* For a loop.  */
  struct loop_status status;
  struct treatment *treatments;
  /* For a function.  */
  struct flow *flows;
  /* The dependences that it is the region of, and the calls that it made and
     the regions that followed it.  */
  struct fact *dependences, *sequels;
  unsigned treatment_count, flow_count, dependence_count, sequel_count;
  /* By point, whether that is a function that may run in it; or null until
     that is needed.  */
  bool *reaches;
};

struct profile
{
  struct site *sites;
  struct source *sources;
  struct fact *facts;
  unsigned site_count, source_count, fact_count;
  /* The runs that count, and those that a later build has superseded.  */
  unsigned run_count, old_run_count;
  bool is_cut_short, is_coarse;
};

extern struct profile profile;

/* Merge the COUNT files at PATHS into PROFILE, or say what is wrong and exit.
 */
void read_profiles (char *const *paths, unsigned count);

/* Read the sources.  If one has changed, say so, and exit unless IS_FORCED. */
void read_sources (bool is_forced);

/* Give each site its facts, once all are read.  */
void index_facts (void);

static inline struct site *
site_at (unsigned point)
{
  return &profile.sites[point];
}

static inline const struct point *
point_at (unsigned number)
{
  return &site_at (number)->point;
}

/* Whether POINT stands at LINE of FILE.  */
static inline bool
is_at (unsigned point, unsigned file, unsigned line)
{
  return point_at (point)->file == file && point_at (point)->line == line;
}

bool have_same_line (unsigned one, unsigned other);

/* What printf would print.  It lasts until the program ends.  */
[[gnu::format (printf, 1, 2)]] const char *phrase (const char *pattern, ...);

/* Whether POINT is REGION, or may run in it.  */
bool covers (unsigned region, unsigned point);
/* Whether REGION may run in itself.  */
bool is_recursive (unsigned region);

/* The point directly in REGION that is or holds POINT, or 0.  */
unsigned child_holding (unsigned region, unsigned point);

/* A call in REGION that ran code which was not watched, or 0.  */
unsigned find_unwatched_call (unsigned region);

/* The part of the program's time that REGION took.  */
double share_of (unsigned region);

/* The name of the file of POINT, and its line without the indentation.  */
const char *file_name_of (unsigned point);
const char *source_line_of (unsigned point);
