/* Asking the alias oracle about different iterations.  It answers for one: it
   takes p[0] and p[1] to be apart although P advances, and believes a
   "restrict" that held for one inlined call.  So a query has an unknown name
   in place of a pointer that varies, and keeps only where that may point.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/access.h"
#include "plugin/analysis/behaviour.h"
#include "plugin/analysis/exposure.h"

namespace dswp
{
namespace
{

/* An unknown name of TYPE that may point wherever POINTER, or null, does.  */
tree
stand_in (tree pointer, tree type)
{
  tree name = unknown_value (type);
  tree source = pointer && TREE_CODE (pointer) == ADDR_EXPR
                    ? get_base_address (TREE_OPERAND (pointer, 0))
                    : pointer;
  if (source && TREE_CODE (source) == MEM_REF)
    source = TREE_OPERAND (source, 0);
  if (source && TREE_CODE (source) == SSA_NAME)
    SSA_NAME_PTR_INFO (name) = SSA_NAME_PTR_INFO (source);
  else if (source && SSA_VAR_P (source))
    pt_solution_set_var (&get_ptr_info (name)->pt, source);
  return name;
}

/* The reference of MADE, as it may be in any iteration of BODY.  */
tree
widen (const loop_body &body, const touch &made)
{
  tree reference = unshare_expr_without_location (made.reference),
       base = reference;
  while (handled_component_p (base))
    base = TREE_OPERAND (base, 0);
  if (TREE_CODE (base) != MEM_REF)
    return reference;
  tree &pointer = TREE_OPERAND (base, 0);
  if (TREE_CODE (pointer) == SSA_NAME
      && (!made.is_direct || body.defines (pointer)))
    pointer = stand_in (made.pointer, TREE_TYPE (pointer));
  const unsigned clique = MR_DEPENDENCE_CLIQUE (base);
  if (clique != 1 && clique != body.loop->owned_clique)
    MR_DEPENDENCE_CLIQUE (base) = MR_DEPENDENCE_BASE (base) = 0;
  return reference;
}

/* Whether two accesses use members of the same kind of structure.  */
bool
share_structure (const access &one, const access &other)
{
  return ao_ref_base_alias_set (&one.query)
         == ao_ref_base_alias_set (&other.query);
}

bool
is_declared (const access &made)
{
  return made.root && DECL_P (made.root);
}

}

access::access (const loop_body &body, gimple *in, unsigned number,
                const touch &what)
    : touch (what), statement (in), node (number),
      root (origin_of (what.pointer).root)
{
  if (reference)
    ao_ref_init (&query, widen (body, what));
  else if (root && SSA_VAR_P (root) && DECL_P (root))
    {
      /* No pointer could reach it if its address is never taken.  */
      ao_ref_init (&query, root);
      query.ref_alias_set = query.base_alias_set = 0;
    }
  else
    ao_ref_init_from_ptr_and_size (&query, stand_in (pointer, ptr_type_node),
                                   NULL_TREE);
}

bool
access::may_be_in (tree object) const
{
  if (where != realm::memory || is_declared (*this))
    return root == object;
  ao_ref whole;
  ao_ref_init (&whole, object);
  return refs_may_alias_p_1 (&query, &whole, false);
}

bool
access::may_be_errno () const
{
  /* A function of which nothing is known may read it.  */
  if (!reference)
    return !pointer && where == realm::memory && !is_indexed;
  return !is_declared (*this) && targetm.ref_may_alias_errno (&query);
}

bool
access::can_be_moved () const
{
  gcall *call = dyn_cast<gcall *> (statement);
  /* A constructor may keep the address of the object that it returns.  */
  if (is_direct)
    return !call || !is_write || !TREE_ADDRESSABLE (TREE_TYPE (reference));
  for (unsigned index = 0; index < gimple_call_num_args (call); index++)
    if (gimple_call_arg (call, index) == pointer)
      return !roots_exposed_by (call).contains (root);
  return false;
}

overlap
find_overlap (const access &one, const access &other)
{
  if (one.where != realm::memory || other.where != realm::memory)
    return one.where == other.where || (one.is_stream () && other.is_stream ())
               ? overlap::possible
               : overlap::none;
  if (is_declared (one) && is_declared (other)
      && !compare_base_decls (one.root, other.root))
    return overlap::none;
  if (refs_may_alias_p_1 (&one.query, &other.query, true))
    return overlap::possible;
  return is_declared (one) || is_declared (other)
                 || share_structure (one, other)
                 || !refs_may_alias_p_1 (&one.query, &other.query, false)
             ? overlap::none
             : overlap::by_change_of_type;
}

bool
shows_type (const access &load, const access &store)
{
  if (load.is_write || !load.reference || !store.reference
      || !share_structure (load, store))
    return false;
  if (!load.is_direct || !store.is_direct)
    return load.statement == store.statement && load.has_extent
           && store.has_extent && are_same (load.extent, store.extent);
  tree base = get_base_address (load.reference);
  return stmt_dominates_stmt_p (load.statement, store.statement)
         && (are_same (load.reference, store.reference)
             || (TREE_CODE (TREE_TYPE (base)) == RECORD_TYPE
                 && are_same (base, get_base_address (store.reference))));
}

access
reader_of (const table &entries, const loop_body &body)
{
  touch load = {};
  load.reference = entries.reference;
  return { body, nullptr, NO_INDEX,
           entries.is_direct ? direct_touch (entries.reference, false)
                             : load };
}

loop_stores::loop_stores (const loop_body &body)
{
  for (gimple *statement : body.statements)
    {
      behaviour does;
      if ((gimple_vdef (statement) || is_gimple_call (statement))
          && !(are_known = examine (statement, &does)))
        return;
      set_errno |= does.flags & NODE_SETS_ERRNO;
      for (const touch &made : does.touches)
        if (made.is_write)
          all.emplace_back (body, statement, NO_INDEX, made);
    }
}

}
