/* Finding gathers: accesses such as x[index[i]], rows[i][0] or
   table[hash (keys[i])], whose address the loop can work out some iterations
   early by reading further on in a stream.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/cost.h"
#include "plugin/analysis/evolutions.h"
#include "plugin/prefetch/misses.h"

namespace dswp
{

namespace
{

/* The most definitions that are looked through for one address.  */
constexpr int most_steps = 24;
constexpr unsigned most_gathers = 64;

/* Puts an address in terms of an index.  */
class tracer
{
public:
  tracer (const loop_facts &loop, tree address) : m_loop (loop)
  {
    result.address = expand (address);
  }

  /* Whether RESULT is a gather.  */
  bool has_succeeded () const;

  gather result = {};

private:
  /* These give null on failure.  */
  tree expand (tree expression);
  tree expand_name (tree name);
  void wait_for (gimple *statement);
  bool take_index (gimple *load);

  const loop_facts &m_loop;
  int m_steps_left = most_steps;
  /* The inner loops whose first iteration stands for all.  */
  auto_vec<class loop *> m_entered;
};

/* Whether STATEMENT is integer arithmetic that would not fault on other values
   of its first operand, and may give a wide result.  */
bool
is_repeatable (gimple *statement)
{
  if (!is_gimple_assign (statement) || gimple_vuse (statement)
      || !is_wide_index (gimple_assign_lhs (statement))
      || FLOAT_TYPE_P (TREE_TYPE (gimple_assign_rhs1 (statement))))
    return false;
  tree limit = gimple_assign_rhs2 (statement);
  switch (gimple_assign_rhs_code (statement))
    {
    case TRUNC_MOD_EXPR:
      if (!TYPE_UNSIGNED (TREE_TYPE (limit)) && !CONSTANT_CLASS_P (limit))
        return false;
      gcc_fallthrough ();
    case BIT_AND_EXPR:
      return !CONSTANT_CLASS_P (limit)
             || wi::min_precision (wi::to_wide (limit), SIGNED)
                    > cached_index_bits;
    case ADDR_EXPR:
      return true;
    default:
      return !gimple_assign_single_p (statement)
             && gimple_assign_rhs_code (statement) != COND_EXPR
             && !gimple_could_trap_p (statement);
    }
}

tree
tracer::expand (tree expression)
{
  return rewrite (expression,
                  [this] (tree part)
                    {
                      tree expanded = TREE_CODE (part) == SSA_NAME
                                          ? expand_name (part)
                                          : NULL_TREE;
                      return expanded || TREE_CODE (part) != SSA_NAME
                                 ? expanded
                                 : error_mark_node;
                    });
}

/* Prefetch no sooner than after STATEMENT.  */
void
tracer::wait_for (gimple *statement)
{
  if (!result.block
      || dominated_by_p (CDI_DOMINATORS, gimple_bb (statement), result.block))
    result.block = gimple_bb (statement);
}

bool
tracer::take_index (gimple *load)
{
  if (result.index)
    return result.index == load;
  if (!is_wide_index (gimple_assign_lhs (load))
      || contains_bitfld_component_ref_p (gimple_assign_rhs1 (load)))
    return false;
  const auto evolution
      = m_loop.body.affine (gimple_bb (load)->loop_father,
                            split_address (gimple_assign_rhs1 (load)).base);
  result.index = load;
  result.step = evolution && cst_and_fits_in_hwi (evolution->step)
                    ? int_cst_value (evolution->step)
                    : 0;
  return result.step && abs_hwi (result.step) <= widest_stream_step_bytes
         && (result.last = last_address (m_loop.body, load, result.step));
}

tree
tracer::expand_name (tree name)
{
  if (!m_loop.body.defines (name))
    return name;
  gimple *definition = SSA_NAME_DEF_STMT (name);
  class loop *cycle = gimple_bb (definition)->loop_father;
  if (!m_steps_left-- || m_loop.rotated.has (definition))
    return NULL_TREE;
  if (gimple_assign_load_p (definition))
    {
      tree base = split_address (gimple_assign_rhs1 (definition)).base;
      wait_for (definition);
      return base
                     && (!advances_with (m_loop.body, cycle, base)
                         || take_index (definition))
                 ? name
                 : NULL_TREE;
    }
  if (is_a<gphi *> (definition) && gimple_bb (definition) == cycle->header
      && cycle != m_loop.body.loop)
    {
      m_entered.safe_push (cycle);
      return expand (entry_value (definition));
    }
  /* A loop that tests its index has loaded it in the iteration before.  */
  if (is_a<gphi *> (definition) && gimple_bb (definition) == cycle->header)
    {
      tree next = latch_value (definition);
      return m_loop.body.defines (next)
                     && gimple_assign_load_p (SSA_NAME_DEF_STMT (next))
                 ? expand_name (next)
                 : NULL_TREE;
    }
  if (!is_repeatable (definition))
    return NULL_TREE;
  /* A divisor is good once the loop has used it.  */
  if (gimple_could_trap_p (definition))
    {
      if (advances_with (m_loop.body, cycle, gimple_assign_rhs2 (definition)))
        return NULL_TREE;
      wait_for (definition);
    }
  return expand (gimple_assign_rhs_to_tree (definition));
}

bool
tracer::has_succeeded () const
{
  if (!result.address || !result.index)
    return false;
  class loop *cycle = gimple_bb (result.index)->loop_father;
  return result.block->loop_father == cycle && !m_entered.contains (cycle);
}

bool
stays_in_cache (tree root)
{
  return root && DECL_P (root)
         && IN_RANGE (int_size_in_bytes (TREE_TYPE (root)), 1,
                      cached_variable_bytes);
}

}

std::vector<gather>
find_gathers (const loop_facts &loop)
{
  std::vector<gather> gathers;
  for (const access &made : loop.accesses)
    {
      const split_address address (made.is_direct ? made.reference
                                                  : NULL_TREE);
      tree base = made.is_direct ? address.base : made.pointer;
      if (!base || loop.rotated.has (made.statement)
          || stays_in_cache (made.root) || gathers.size () == most_gathers)
        continue;
      tracer trace (loop, base);
      gather &found = trace.result;
      found.fields = { address.offset, address.offset };
      found.first_use = made.statement;
      const auto takes_it_in = [&] (gather &known)
        {
          return known.index == found.index && known.block == found.block
                 && operand_equal_p (known.address, found.address)
                 && known.fields.add (address.offset);
        };
      if (trace.has_succeeded ()
          && std::ranges::none_of (gathers, takes_it_in))
        gathers.push_back (found);
    }
  return gathers;
}

}
