/* The form of a profile.  It is YAML, with two kinds of entry:

       format: dswp-profile
       version: 1
       entries:
       - program: 81236
         built: "1799072311.5"
         cut_short: false
         coarse: false
         tallies:
         - [point, entries, iterations, ticks, span]
         facts:
         - [from, to, region, from child, to child, variable, relation,
            carried, count, iterations]
         functions:
         - {function: "9f3c", first: 1}
       - {function: "9f3c", files: [], points: [], flows: [], loops: [],
          objects: []}
       end: true

   The first is a run, and runtime/profile/thread.h explains its rows.  It
   numbers each function's points from FIRST.  The second is the plugin's
   description of a function, in the records below, and stands once for all
   runs.  There points are numbered from 0, which is the function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/yaml/record.h"
#include <stdio.h>

struct source_file
{
  /* Absolute, if the compiler could find it.  */
  const char *path;
  /* See digest_file.  */
  const char *digest;
};

enum point_kind
{
  POINT_FUNCTION,
  POINT_LOOP,
  POINT_CALL,
  /* A statement; or one of its accesses, if that is its parent.  */
  POINT_STATEMENT,
  /* A variable in a register that passes a value to the next iteration.  */
  POINT_STATE,
  /* A branch that may leave its loop.  */
  POINT_EXIT,
  /* A local variable in memory.  */
  POINT_VARIABLE,
  POINT_KIND_COUNT
};

struct point
{
  enum point_kind kind;
  /* The point that holds it, which comes earlier.  */
  unsigned parent;
  unsigned file, line, column;
  /* Its estimated cycles in one iteration, or one call, of its parent.  */
  double cycles;
  /* The function, variable or reference, as the source spells it.  */
  const char *text;
  /* The same for all accesses that start from one variable or pointer.  It
     begins with a dot if it only has that meaning within the function, and
     with "#" if it is hidden state of libc.  */
  const char *object;
  /* The operation, if it is part of an update such as "sum += x".  */
  const char *update;
  /* For an access: it is always to the same place.  For a state or an exit: it
     follows from the count and from memory.  For a call: it touches nothing.
   */
  bool is_fixed;
};

/* TO needs the value of FROM, or runs as FROM decides.  */
struct flow
{
  unsigned from, to;
  bool is_carried;
};

/* What an ordinary build does with a loop.  */
struct loop_status
{
  unsigned point;
  bool is_pipelined, is_vouched_for;
  /* Whether it is inside a loop that is pipelined, and was not looked at.  */
  bool is_enclosed;
  /* Its stages, or why it has none.  */
  const char *remark;
  /* Whether it is pipelined under the pragma, so that its objects are listed;
     and whether that is better than without.  */
  bool takes_pragma, gains_by_pragma;
  /* Why it is not pipelined under the pragma.  */
  const char *obstacle;
};

/* What the pragma on LOOP does about an object.  Dependences on those that are
   not listed are dropped.  */
struct treatment
{
  unsigned loop;
  const char *object;
  /* Its dependences keep their order; or each iteration has its own copy.  */
  bool is_kept, is_private;
  /* Whether the private clause names it, or could.  */
  bool is_named, can_be_named;
  /* Whether it would have to become thread-local for that.  */
  bool is_static;
  /* Its name and declaration.  */
  const char *text;
  unsigned file, line;
};

extern const struct record source_file_record, point_record, flow_record,
    loop_status_record, treatment_record;

struct record_list
{
  const char *key;
  const struct record *record;
  const void *elements;
  unsigned count;
};

/* The entry, to be freed, for a function that has the COUNT LISTS.  It is one
   line, and is named by a digest of them.  */
char *describe_function (const struct record_list *lists, unsigned count);

/* The file at PATH, open for reading; or null unless it is a regular one.  */
FILE *open_regular_file (const char *path);

constexpr int DIGEST_SIZE = 17;

/* Put in DIGEST a short text that stands for what is left in FILE, and close
   that.  It is empty if FILE is null.  */
void digest_file (FILE *file, char digest[DIGEST_SIZE]);
