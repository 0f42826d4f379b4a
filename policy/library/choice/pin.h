/* A pin: what is settled for one loop.  Policies, surveys and trial logs all
   write it with the same keys, which docs/training.md lists.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/recipe.h"

struct input_node;
struct output_node;

/* The ways in which the plugin can make a loop's graph.  */
enum analysis
{
  ANALYSIS_CAUTIOUS,
  /* Its guard also checks that what the loop reads of its bounds and pointers
     does not change.  */
  ANALYSIS_BOLD,
  /* The loop makes time steps over rows, and its steps follow each other.
     Users know it as "sweep".  */
  ANALYSIS_WAVEFRONT,
  ANALYSIS_COUNT,
  ANALYSIS_OPEN = ANALYSIS_COUNT
};

extern const char *const analysis_names[];

/* A question that a pin may leave to the learned values.  */
enum answer : unsigned
{
  ANSWER_OPEN,
  ANSWER_YES,
  ANSWER_NO
};

/* It owns its texts.  */
struct pin
{
  /* The loop's name, and a digest of its statements or null for any.  */
  char *loop;
  char *shape;
  enum answer pipeline;
  enum analysis analysis;
  struct recipe recipe;
  /* The iterations in a block, or 0 to leave that to the runtime.  */
  unsigned block;
  enum answer prefetch;
  /* The plan in words, for people, or null.  */
  char *note;
  /* Its line in the file that it was read from.  */
  unsigned line;
};

/* A pin that settles nothing about the loop with this NAME and SHAPE.  */
struct pin pin_new (const char *name, const char *shape);
struct pin pin_copy (const struct pin *pin);
void pin_release (struct pin *pin);

/* Whether two pins settle the same about the same loop.  */
bool pin_equals (const struct pin *left, const struct pin *right);

/* The pin in MAPPING, which is to be released even after an error.  */
struct pin pin_read (struct input_node mapping);
void pin_write (struct output_node mapping, const struct pin *pin);
