/* The dependence graph of one loop.  A node is a statement, and an edge says
   that one must come before another.  Nodes, edges and remedies are numbered
   in the order in which they were added.

   Exits have no control edges.  Every exit controls all that follows it, and
   a plan provides for that in one of two ways (see plan.h).  Nor is an exit
   that the trip count predicts in the graph, or the step of an induction
   variable: every stage works those out for itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/machine.h"
#include <stddef.h>

/* In place of the number of a node or a remedy.  */
#define NO_INDEX ((unsigned)-1)

enum node_flag
{
  /* It does something that cannot be undone, such as a store.  */
  NODE_EFFECT = 1 << 0,
  /* It is unsafe in an iteration that the original would not have run.  */
  NODE_MAY_TRAP = 1 << 1,
  NODE_MAY_HANG = 1 << 2,
  /* It is a branch that may leave the loop.  */
  NODE_EXIT = 1 << 3,
  /* It is an exit that later stages can read off the block's end, so that it
     needs no channel.  */
  NODE_SIGNALLED = 1 << 4,
  /* It belongs to the calling thread.  */
  NODE_ON_CALLER = 1 << 5,
  NODE_SETS_ERRNO = 1 << 6,
  /* It holds a value from the iteration before.  */
  NODE_STATE = 1 << 7,
  /* It is in an inner loop, so its channel would be a stream.  */
  NODE_INNER = 1 << 8,
  /* Its value is used after the loop.  */
  NODE_LIVE_OUT = 1 << 9,
  /* For a reason of its own, it must run, and only in its owner.  */
  NODE_UNIQUE = 1 << 10,
  /* It is a load that needs its own last value, as on a walk of a list.  */
  NODE_CHASES = 1 << 11,
  /* It is the first access to a cache line that a loaded index leads to.  */
  NODE_GATHERS = 1 << 12,
  /* It could be done in vectors, if its inputs came in arrays.  */
  NODE_DENSE = 1 << 13,
  /* One more than the last flag.  */
  NODE_FLAGS_END,

  /* With one of these, a node runs in one stage only.  */
  NODE_RUNS_ONCE = NODE_EFFECT | NODE_EXIT | NODE_ON_CALLER | NODE_SETS_ERRNO
                   | NODE_STATE | NODE_UNIQUE,
  /* With one of these, it runs even if no other node uses it.  */
  NODE_NEEDED
  = NODE_EFFECT | NODE_EXIT | NODE_SETS_ERRNO | NODE_LIVE_OUT | NODE_UNIQUE
};

struct node
{
  enum operation operation;
  /* A set of enum node_flag.  */
  unsigned flags;
  /* How often it runs in one iteration.  */
  double frequency;
  /* The cycles of each run beyond those of the operation, as in a callee.  */
  double extra_cycles;
  /* The bytes of its value, or of a branch's direction.  */
  unsigned size;
  /* Its source line, or 0, and a description for people.  */
  unsigned line;
  const char *text;
};

enum edge_kind
{
  /* TO uses the value of FROM, or is a phi that FROM steers.  */
  EDGE_DATA,
  /* FROM decides whether TO runs.  */
  EDGE_CONTROL,
  /* They may touch the same memory, and one of them writes.  */
  EDGE_MEMORY,
  /* They must share a stage.  This binds both ways.  */
  EDGE_TOGETHER,
  EDGE_KIND_COUNT
};

struct dependence
{
  unsigned from;
  unsigned to;
  enum edge_kind kind;
  /* Whether TO is in a later iteration than FROM.  */
  bool carried;
  /* Whether it may never occur.  */
  bool possible;
  /* The remedy that would remove it, or NO_INDEX.  */
  unsigned remedy;
};

/* In order of rising price.  */
enum remedy_kind
{
  /* Before the loop, compare the ranges of two accesses.  */
  REMEDY_RANGE,
  /* Before each load, compare its address with the range of a store.  */
  REMEDY_WATCH,
  /* Before the loop, read the indices of an access.  */
  REMEDY_INSPECT,
  REMEDY_KIND_COUNT
};

/* A way to remove the memory edges that name it.  */
struct remedy
{
  enum remedy_kind kind;
  /* The node that it makes able to stop, or NO_INDEX, and the cycles that it
     adds to each run of that node; or else to each iteration, with no other
     thread at work.  */
  unsigned node;
  double cycles;
};

/* All zero when empty.  */
struct loop_graph
{
  /* The loop's stable name, or null.  */
  const char *name;
  struct node *nodes;
  struct dependence *edges;
  struct remedy *remedies;
  unsigned node_count;
  unsigned edge_count;
  unsigned remedy_count;
};

/* These copy any text, and return the new element's number.  */
void graph_set_name (struct loop_graph *graph, const char *name);
unsigned graph_add_node (struct loop_graph *graph, struct node node);
unsigned graph_add_edge (struct loop_graph *graph, struct dependence edge);
unsigned graph_add_remedy (struct loop_graph *graph, struct remedy remedy);

/* The cycles of one iteration, if nothing in it waits for anything.  */
double graph_issue_cycles (const struct loop_graph *graph);

/* The cycles of one iteration at one end of a channel for NODE.  */
double node_channel_cycles (const struct node *node);

/* Leave GRAPH empty.  */
void graph_clear (struct loop_graph *graph);
