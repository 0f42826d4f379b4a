/* A loop under construction: its text so far, and the names that it uses.

   Every shape of loop defines "i", which lies below the extent of the loop,
   and inner loops define "j0" and "j1".  Arrays are sized from the extent, so
   that no access is out of bounds.  The function around the loop has the
   parameters "count", "step" and "width".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/generator/type.h"

#include <stddef.h>

/* The most iterations, and the greatest extent, of any loop.  */
constexpr int MAX_TRIPS = 3000;
constexpr int MAX_EXTENT = MAX_TRIPS + 1;
/* The columns of a matrix.  The parameter "width" is no greater.  */
constexpr int ROW_WIDTH = 12;
constexpr int MAX_INNER_LOOPS = 2;
/* The most arrays, carried variables or temporaries in a loop.  */
constexpr int MAX_NAMES = 256;

enum layout
{
  /* One element per iteration, and a row to spare.  */
  LAYOUT_VECTOR,
  /* ROW_WIDTH elements per iteration.  */
  LAYOUT_MATRIX,
  /* A matrix behind a vector of row pointers.  */
  LAYOUT_ROWS
};

/* How the loop reaches an array, and so what the compiler knows of it.  */
enum reach
{
  REACH_GLOBAL,
  REACH_RESTRICT,
  REACH_POINTER
};

struct array
{
  const char *name;
  const struct type *type;
  enum layout layout;
  enum reach reach;
  /* The array that it overlaps in some calls, if any, and where it then
     starts in that array.  */
  const struct array *host;
  unsigned shift;
};

/* Variables, in the order of their definition.  */
struct variables
{
  struct value items[MAX_NAMES];
  unsigned count;
};

struct loop
{
  unsigned number;
  /* The greatest value of "count", and the bound on "i".  */
  unsigned trips;
  unsigned extent;
  /* Whether it seeks out dependences through memory.  */
  bool is_tangled;
  /* Whether "node" points to the current node of a list or tree.  */
  bool has_node;
  /* Whether "item" holds what this iteration has read from a stream.  */
  bool has_item;
  /* Whether its function needs the local array "workspace".  */
  bool has_workspace;
  struct array arrays[MAX_NAMES];
  unsigned array_count;
  /* The variables that cross iterations, all of which are live out.  */
  struct variables carried;
  /* The temporaries in scope, and how many have been named.  */
  struct variables temporaries;
  unsigned names;
  /* The bounds on the indices of the inner loops that are open.  */
  unsigned inner_extents[MAX_INNER_LOOPS];
  unsigned inner_loops;
  /* The text so far, and the number of blocks that are open at its end.  */
  const char *body;
  unsigned depth;
};

/* One way to extend a loop, and how often to take it.  */
struct rule
{
  unsigned weight;
  void (*apply) (struct loop *);
};

/* Apply one of the COUNT RULES to LOOP.  */
void apply_some_rule (struct loop *loop, const struct rule *rules,
                      size_t count);

/* Append LINE to LOOP.  */
void emit (struct loop *loop, const char *line);

/* Append HEAD and open a block.  Return the scope to give to close_block.  */
unsigned open_block (struct loop *loop, const char *head);
void close_block (struct loop *loop, unsigned scope);

/* Define a temporary that starts as VALUE, and return it.  */
struct value add_temporary (struct loop *loop, struct value value);

/* A new variable of TYPE that crosses iterations.  It starts as zero.  */
struct value add_carried (struct loop *loop, const struct type *type);

/* A new array with LAYOUT.  In a tangled loop it may overlap an older one.  */
const struct array *add_array (struct loop *loop, enum layout layout);

/* An array with LAYOUT.  In a tangled loop it is often one already in use.  */
const struct array *some_array (struct loop *loop, enum layout layout);
