/* Loads that give the same value in every iteration, but that GCC has left in
   the loop: a bound, stride or base in a structure or a global variable.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/access.h"

namespace dswp
{

/* Whether to take a load to be invariant although a store might change it.
   The guard must then prove that none does.  */
enum class boldness
{
  cautious,
  bold
};

struct invariant
{
  /* In the loop, where BLOCK holds it.  */
  gimple *statement;
  basic_block block;
  /* Its value as known before the loop, perhaps in terms of earlier
     invariants.  It may be evaluated only if SAFE_IF holds.  */
  tree value;
  tree safe_if;
  /* Whether some store might change it.  */
  bool is_doubtful;
};

/* While one of these exists, analyses see the invariants in the preheader.  */
class invariant_scope
{
public:
  /* Add the invariants of BODY to FOUND, and to EQUALITIES what the entry must
     check besides.  */
  invariant_scope (loop_body &body, boldness attitude, vec<invariant> *found,
                   vec<tree> *equalities);
  ~invariant_scope ();

  /* Also add what the loop computes from invariants outside its inner loops.
   */
  void add_arithmetic ();

  /* Whether being bold would find more.  */
  bool has_doubts = false;

private:
  /* What is known about a loop's trip count.  */
  struct bounds
  {
    class loop *loop;
    unsigned any[3];
    bound_wide_int value[3];
  };

  bool find_stores ();
  bool rests_on_doubt (tree expression) const;
  bool precedes_stores (gimple *load) const;
  bool try_load (gimple *load);
  bool try_phi (gphi *phi);
  tree in_terms_of_memory (tree value) const;
  void displace (invariant found);
  void save_bounds ();
  void forget_analyses ();

  loop_body &m_body;
  const boldness m_attitude;
  vec<invariant> &m_found;
  vec<tree> &m_equalities;
  bool m_has_stores = false;
  bool m_is_opaque = false;
  bool m_sets_errno = false;
  auto_vec<access> m_stores;
  auto_vec<bounds> m_bounds;
};

}
