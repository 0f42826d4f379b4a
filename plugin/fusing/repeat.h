/* Making stages fuse just the products that the original loop does.

   GCC fuses long after our pass, and what it fuses depends on all that the
   passes in between have done.  But stages are compiled after their parent, so
   the outcome is read off there, and then repeated: a stage gets explicit
   multiply-adds, and no contraction.  Any cut is exact then.

   A sum may have several outcomes, as when the vector body of an inner loop
   leaves it unfused and the scalar tail does not.  Its stage is then compiled
   as the parent was, and observed in turn.  If the two differ, the loop is
   vetoed: its entry never calls the runtime.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/body.h"
#include "plugin/fusing/observe.h"

namespace dswp
{

/* The sums of one outlined loop.  It lives until its stages are compiled.  */
class fusing_check
{
public:
  /* Told the location of a sum that a stage would fuse differently, if any. */
  using listener = std::function<void (std::optional<location_t>)>;

  /* That of BODY, in the current function; or null if nothing there can be
     fused.  IS_WHOLE says whether an inner loop is all in one stage.  */
  static fusing_check *
  begin (const loop_body &body,
         const std::function<bool (class loop *)> &is_whole,
         listener on_verdict);

  /* A check of the same sums for code that the loop can do without, whose veto
     is its own.  */
  fusing_check *make_variant () const;

  void add_stage (tree function);
  /* A condition that holds at run time if the loop has been vetoed.  */
  tree veto_test () const;

  /* In a stage, which is the current function: at its start, and at its end.
   */
  void repeat ();
  void verify (const observation &stage);

private:
  struct sum_facts
  {
    location_t place;
    /* Whether it is in an inner loop that a stage compiles as its parent does,
       and so may fare differently from one run to the next.  */
    bool may_vary;
    /* Whether some of its runs may be done at compile time.  */
    bool may_be_folded;
  };

  tag outcome_of (tag sum) const;
  bool is_scalar (tag sum) const;
  bool agrees (tag sum, const observation &stage) const;

  std::map<tag, sum_facts> m_sums;
  std::shared_ptr<observation> m_original;
  tree m_parent = NULL_TREE, m_switch = NULL_TREE;
  listener m_on_verdict;
  unsigned m_stages_left = 0;
  /* The sums that the present stage leaves to GCC.  */
  std::vector<tag> m_open;
  std::optional<location_t> m_veto;
};

/* Add the passes that observe and repeat.  */
void register_fusing (const char *plugin);

}
