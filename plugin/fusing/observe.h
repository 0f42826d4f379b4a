/* Reading off what GCC's later passes have made of each tagged sum.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/fusing/tags.h"

namespace dswp
{

/* One copy of a sum, as it is compiled.  */
struct sum_copy
{
  auto operator<=> (const sum_copy &) const = default;

  /* The product that is fused into it, if any.  */
  tag product;
  machine_mode mode;
  /* Whether it is a lane of a vector statement that has another's tag.  */
  bool is_lane;
};

/* What became of the sums of one function.  */
struct observation
{
  /* The product that every copy of SUM fuses, which may be tag::none; or else
     tag::unknown.  */
  tag outcome_of (tag sum) const;
  /* In a fixed order.  */
  std::vector<sum_copy> copies_of (tag sum) const;
  /* Write those to the pass's dump file, if any, as seen in WHERE.  */
  void dump (tag sum, const char *where) const;

  std::multimap<tag, sum_copy> copies;
  /* Whether something was fused that no tag accounts for.  */
  bool has_strangers = false;
};

/* Makes the observation of the current function, in three steps.  */
class sum_observer
{
public:
  /* Just after a vectorizer, while the statements that it has replaced are
     still there.  */
  void see_vectors ();
  /* Just before products are fused, and just after.  */
  void see_sums ();
  observation conclude ();

private:
  /* A sum, and the products that are its operands.  */
  struct term
  {
    tag sum;
    std::array<tag, 2> products;
    /* The versions of their SSA names.  */
    std::array<unsigned, 2> names;
    tree_code code;
    machine_mode mode;
  };

  static term describe (gimple *sum, const hash_set<gimple *> *only);
  void see_block (basic_block block, hash_set<gimple *> &replaced);
  void record (const term &found, tag product);

  observation m_result;
  std::vector<term> m_sums;
  /* For a replaced sum that has a vector statement, those that may be other
     lanes of that.  */
  std::multimap<tag, std::pair<term, term>> m_lanes;
};

}
