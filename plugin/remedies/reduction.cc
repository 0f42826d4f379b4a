/* Integer reductions.  Addition and the bitwise operations give the same in
   any order, so they need no ordered stage: each block starts from nothing,
   and adds its part to the total with one atomic operation.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/remedies/reduction.h"
#include "plugin/candidate.h"

namespace dswp
{

namespace
{

/* The values that lead from a phi of the header back to it.  */
class chain
{
public:
  chain (const candidate &loop, gphi *phi) : m_loop (loop), m_phi (phi) {}

  bool is_reduction ();

  auto_vec<gimple *> statements;
  tree_code code = ERROR_MARK;

private:
  bool follow (tree value);
  bool takes_one_value (gassign *step);
  bool is_well_formed (gimple *statement);
  bool leaves_one_value (edge exit) const;
  bool has (tree value) const;

  const candidate &m_loop;
  gphi *const m_phi;
};

bool
chain::has (tree value) const
{
  return TREE_CODE (value) == SSA_NAME
         && statements.contains (SSA_NAME_DEF_STMT (value));
}

/* Add all that is computed from VALUE, if it could be part of a reduction.  */
bool
chain::follow (tree value)
{
  if (TREE_CODE (value) != SSA_NAME || !INTEGRAL_TYPE_P (TREE_TYPE (value))
      || TYPE_PRECISION (TREE_TYPE (value))
             != TYPE_PRECISION (TREE_TYPE (gimple_phi_result (m_phi))))
    return false;
  statements.safe_push (SSA_NAME_DEF_STMT (value));
  for (gimple *user : users_of (value))
    if (m_loop.body.contains (gimple_bb (user)) && !statements.contains (user)
        && (is_gimple_call (user) || !gimple_get_lhs (user)
            || !follow (gimple_get_lhs (user))))
      return false;
  return true;
}

bool
chain::takes_one_value (gassign *step)
{
  const tree_code own = gimple_assign_rhs_code (step);
  if (own == SSA_NAME || CONVERT_EXPR_CODE_P (own))
    return true;
  const tree_code kind = own == MINUS_EXPR ? PLUS_EXPR : own;
  if (!atomic_function (kind, TREE_TYPE (gimple_assign_lhs (step)))
      || (code != ERROR_MARK && code != kind))
    return false;
  code = kind;
  const bool has_first = has (gimple_assign_rhs1 (step));
  return has_first != has (gimple_assign_rhs2 (step))
         && (has_first || own != MINUS_EXPR);
}

bool
chain::is_well_formed (gimple *statement)
{
  if (gassign *step = dyn_cast<gassign *> (statement))
    return takes_one_value (step);
  if (statement == m_phi)
    return has (
        PHI_ARG_DEF_FROM_EDGE (m_phi, loop_latch_edge (m_loop.body.loop)));
  for (unsigned index = 0; index < gimple_phi_num_args (statement); index++)
    if (!has (gimple_phi_arg_def (statement, index)))
      return false;
  return true;
}

/* The end of a block adds the value that goes round, so an exit that may stand
   for that end must want the same one.  */
bool
chain::leaves_one_value (edge exit) const
{
  basic_block latch = m_loop.body.loop->latch;
  tree wanted = find_edge (exit->src, latch)
                    ? PHI_ARG_DEF_FROM_EDGE (m_phi, single_succ_edge (latch))
                    : NULL_TREE;
  for (tree value : values_leaving_by (exit))
    if (has (value) && std::exchange (wanted, wanted ? wanted : value)
        && wanted != value)
      return false;
  return true;
}

bool
chain::is_reduction ()
{
  if (!follow (gimple_phi_result (m_phi)))
    return false;
  for (gimple *statement : statements)
    if (!is_well_formed (statement))
      return false;
  for (edge exit : m_loop.body.exits)
    if (!leaves_one_value (exit))
      return false;
  return code != ERROR_MARK;
}

}

tree
atomic_function (tree_code code, tree type)
{
  const built_in_function family
      = code == PLUS_EXPR      ? BUILT_IN_ATOMIC_FETCH_ADD_1
        : code == BIT_AND_EXPR ? BUILT_IN_ATOMIC_FETCH_AND_1
        : code == BIT_IOR_EXPR ? BUILT_IN_ATOMIC_FETCH_OR_1
        : code == BIT_XOR_EXPR ? BUILT_IN_ATOMIC_FETCH_XOR_1
                               : BUILT_IN_NONE;
  if (family == BUILT_IN_NONE || !type_has_mode_precision_p (type)
      || TYPE_PRECISION (type) > POINTER_SIZE)
    return NULL_TREE;
  return builtin_decl_explicit (
      built_in_function (family + exact_log2 (int_size_in_bytes (type))));
}

void
find_reductions (candidate &loop)
{
  for (unsigned node = 0; node < loop.graph.node_count; node++)
    {
      unsigned &flags = loop.graph.nodes[node].flags;
      if (!(flags & NODE_STATE))
        continue;
      gphi *phi = as_a<gphi *> (loop.statements[node]);
      chain found (loop, phi);
      if (!found.is_reduction ())
        continue;
      flags = (flags & ~NODE_STATE) | NODE_EFFECT;
      for (gimple *statement : found.statements)
        {
          loop.reductions.put (statement, { phi, found.code });
          loop.tie (loop.node_of (statement), node);
        }
    }
}

}
