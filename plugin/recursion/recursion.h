/* Pipelining recursive walks.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

namespace dswp
{

/* Add the pass that gives each walk a twin, and has its callers call
   that.  */
void register_recursion (const char *plugin);

/* The test at the top of a twin, which goes to the original until the twin's
   loop is known to be of use.  */
class twin_switch
{
public:
  /* That of the current function, if LOOP is the walk of a twin or the loop
     that restarts it.  */
  explicit twin_switch (const class loop *loop);

  /* The depth from which the twin calls the original; or null if LOOP is not
     its walk.  Any value up to the depth of its stack would be right.  */
  tree limit () const;
  /* Whether LOOP only restarts the walk.  */
  bool is_shell () const;
  /* Whether the twin is too light for threads.  */
  bool is_light () const;
  /* Whether it is not, and LOOP is its walk.  */
  bool is_heavy () const;

  /* The edges to the loop, and to the call of the original.  */
  edge way_in () const;
  edge way_round () const;
  /* Have the twin use its loop, with LIMIT.  */
  void turn_on (int limit) const;

private:
  gassign *m_load = nullptr;
  const unsigned m_depth;
};

}
