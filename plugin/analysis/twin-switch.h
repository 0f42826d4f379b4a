/* The twin of a recursive walk has a loop (see recursion/twin.h).  Whether
   that is pipelined is known only much later, so a variable decides whether
   the twin uses it.  Variables are written out after all functions, and until
   then its initial value can change.  It is 0 for off, and otherwise the
   twin's limit.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/statements.h"

namespace dswp
{

/* The calls that a twin's stack has room for, and the limit with which it
   makes only the first call itself.  */
constexpr int twin_stack_depth = 64;
constexpr int twin_lowest_limit = 2;

/* The test of that variable at the top of a twin.  */
class twin_switch
{
public:
  /* That of the current function, if LOOP is the walk of a twin or the loop
     that restarts it.  */
  explicit twin_switch (const class loop *loop);

  /* Make VARIABLE a switch, of a twin that may be too light for threads.  */
  static void mark (tree variable, bool is_light);

  /* The depth from which the twin calls the original; or null if LOOP is not
     its walk.  Any value up to the depth of its stack would be right.  */
  tree limit () const
  {
    return m_load && m_depth == walk_depth ? gimple_assign_lhs (m_load)
                                           : NULL_TREE;
  }
  bool only_restarts () const { return m_load && m_depth == restart_depth; }
  bool is_light () const { return m_is_light; }
  bool is_heavy () const { return limit () && !m_is_light; }
  /* The edge to the loop, or else to the call of the original.  */
  edge way (bool to_loop) const;
  /* Have the twin use its loop, with LIMIT.  */
  void turn_on (int limit) const;

private:
  static constexpr unsigned restart_depth = 1, walk_depth = 2;

  gassign *m_load = nullptr;
  const unsigned m_depth;
  bool m_is_light = false;
};

}
