/* Every copy of a sum must be accounted for, or its outcome is unknown. Scalar
   copies keep their tag.  A vector statement has that of one lane, so the
   other lanes are found while the vectorizer's dead statements are still
   there: they have the same shape, and fare the same.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/fusing/observe.h"

#include "plugin/fusing/sums.h"

namespace dswp
{
namespace
{

constexpr sum_copy mystery = { tag::unknown, E_VOIDmode, false };

bool
makes_vector (gimple *statement)
{
  tree result = gimple_get_lhs (statement);
  return result && VECTOR_FLOAT_TYPE_P (TREE_TYPE (result));
}

/* Whether STATEMENT is a vector operation of GCC's own that may hold sums,
   such as an alternating addition and subtraction.  */
bool
may_hide_sums (gimple *statement)
{
  if (!is_gimple_call (statement) || !gimple_call_internal_p (statement)
      || !makes_vector (statement) || gimple_vuse (statement)
      || arithmetic (statement).code != ERROR_MARK)
    return false;
  const tag own = tag_of (statement);
  return meaning_of (own).is_sum || !meaning_of (own).sums.empty ()
         || (own == tag::none
             && gimple_call_internal_fn (statement) != IFN_VCOND_MASK);
}

/* Fill DEAD with the statements of the function that nothing needs.  */
void
find_dead (hash_set<gimple *> &dead)
{
  auto_vec<gimple *> live;
  for (gimple *statement : statements_of (cfun))
    if (tree result = gimple_get_lhs (statement);
        result && TREE_CODE (result) == SSA_NAME && !gimple_vdef (statement))
      dead.add (statement);
    else
      live.safe_push (statement);
  while (!live.is_empty ())
    for (tree operand : operands_of (live.pop ()))
      if (TREE_CODE (operand) == SSA_NAME
          && dead.contains (SSA_NAME_DEF_STMT (operand)))
        dead.remove (*live.safe_push (SSA_NAME_DEF_STMT (operand)));
}

int
count_products (const std::array<tag, 2> &products)
{
  return 2 - std::ranges::count (products, tag::none);
}

}

std::vector<sum_copy>
observation::copies_of (tag sum) const
{
  const auto [first, last] = copies.equal_range (sum);
  auto found = std::ranges::subrange (first, last) | std::views::values
               | std::ranges::to<std::vector> ();
  std::ranges::sort (found);
  return found;
}

void
observation::dump (tag sum, const char *where) const
{
  for (const sum_copy &copy : copies_of (sum))
    if (dump_file)
      fprintf (dump_file, "%s: sum %u in %s%s fuses product %u\n", where,
               std::to_underlying (sum), copy.is_lane ? "a lane of " : "",
               GET_MODE_NAME (copy.mode), std::to_underlying (copy.product));
}

tag
observation::outcome_of (tag sum) const
{
  const std::vector<sum_copy> found = copies_of (sum);
  const std::array<tag, 2> &own = meaning_of (sum).products;
  if (found.empty ())
    return count_products (own) ? tag::unknown : tag::none;
  const tag product = found.front ().product;
  return product == found.back ().product
                 && (product == tag::none
                     || std::ranges::contains (own, product))
             ? product
             : tag::unknown;
}

/* With ONLY, products that are not among those do not count.  */
sum_observer::term
sum_observer::describe (gimple *sum, const hash_set<gimple *> *only)
{
  const arithmetic step (sum);
  term found = { tag_of (sum),
                 {},
                 {},
                 step.code,
                 TYPE_MODE (TREE_TYPE (gimple_get_lhs (sum))) };
  for (const int side : { 0, 1 })
    if (gimple *product = product_behind (step.operands[side]);
        product
        && (!only
            || const_cast<hash_set<gimple *> *> (only)->contains (product)))
      {
        found.products[side] = std::max (tag_of (product), tag::unknown);
        found.names[side] = SSA_NAME_VERSION (gimple_get_lhs (product));
      }
  return found;
}

void
sum_observer::see_block (basic_block block, hash_set<gimple *> &replaced)
{
  const auto_vec<gimple *> statements = statements_of (block);
  std::set<tag> present, vectors;
  std::vector<term> scalars;
  for (gimple *statement : statements)
    if (arithmetic (statement).is_sum ())
      {
        present.insert (tag_of (statement));
        if (replaced.contains (statement))
          scalars.push_back (describe (statement, &replaced));
        else if (makes_vector (statement))
          vectors.insert (tag_of (statement));
      }

  /* If-conversion makes new sums in place of the tagged ones.  */
  for (gimple *statement : statements)
    if (replaced.contains (statement))
      for (const tag sum : meaning_of (tag_of (statement)).sums)
        if (!present.contains (sum))
          m_result.copies.insert ({ sum, mystery });

  const bool is_opaque = std::ranges::any_of (statements, may_hide_sums);
  for (const term &lane : scalars)
    {
      bool is_placed = vectors.contains (lane.sum);
      for (const term &leader : scalars)
        if (!vectors.contains (lane.sum) && vectors.contains (leader.sum)
            && count_products (leader.products)
                   == count_products (lane.products))
          {
            m_lanes.insert ({ leader.sum, { leader, lane } });
            is_placed = true;
          }
      if (is_opaque || (!is_placed && count_products (lane.products)))
        m_result.copies.insert ({ lane.sum, mystery });
    }
}

void
sum_observer::see_vectors ()
{
  hash_set<gimple *> replaced;
  find_dead (replaced);
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    if (std::ranges::any_of (statements_of (block), makes_vector))
      see_block (block, replaced);
}

void
sum_observer::see_sums ()
{
  for (gimple *statement : statements_of (cfun))
    if (arithmetic (statement).is_sum ())
      m_sums.push_back (describe (statement, nullptr));
    else if (may_hide_sums (statement))
      m_result.copies.insert ({ tag_of (statement), mystery });
}

/* Note that FOUND has PRODUCT fused into it, and what follows for its lanes.
 */
void
sum_observer::record (const term &found, tag product)
{
  m_result.copies.insert ({ found.sum, { product, found.mode, false } });
  if (!VECTOR_MODE_P (found.mode))
    return;
  const auto [first, last] = m_lanes.equal_range (found.sum);
  for (const auto &[leader, lane] :
       std::ranges::subrange (first, last) | std::views::values)
    {
      /* The operands of an addition may be swapped from lane to lane.  */
      tag own = product == tag::none ? tag::none : tag::unknown;
      for (const int side : { 0, 1 })
        if (product == tag::none || leader.products[side] != product)
          continue;
        else if (count_products (lane.products) == 1)
          own = std::ranges::max (lane.products);
        else if (leader.code == MINUS_EXPR && lane.code == MINUS_EXPR)
          own = lane.products[side];
      m_result.copies.insert ({ lane.sum, { own, found.mode, true } });
    }
}

/* A product that has been fused is gone.  */
observation
sum_observer::conclude ()
{
  for (const term &found : m_sums)
    {
      tag fused = tag::none;
      for (const int side : { 0, 1 })
        if (found.names[side] && !ssa_name (found.names[side]))
          fused = fused == tag::none && found.products[0] != found.products[1]
                      ? found.products[side]
                      : tag::unknown;
      if (meaning_of (found.sum).is_sum)
        record (found, fused);
      else if (fused == tag::unknown)
        m_result.has_strangers = true;
      else
        for (const tag product : found.products)
          for (const tag sum : meaning_of (product).sums)
            m_result.copies.insert (
                { sum, { tag::unknown, found.mode, fused != tag::none } });
    }
  return std::move (m_result);
}

}
