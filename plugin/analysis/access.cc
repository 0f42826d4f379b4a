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
  tree reference = unshare_expr_without_location (made.reference);
  tree base = reference;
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
is_stream (const access &made)
{
  return made.made.where == realm::input || made.made.where == realm::output;
}

bool
is_declared (const access &made)
{
  return made.root && DECL_P (made.root);
}

/* Whether LOAD shows that the memory of STORE has its type already: it comes
   first, and reads the same place or another member of the same structure.  */
bool
shows_type (const access &load, const access &store)
{
  const touch &one = load.made, &other = store.made;
  if (one.is_write || !one.reference || !other.reference
      || !share_structure (load, store))
    return false;
  if (!one.is_direct || !other.is_direct)
    return load.statement == store.statement && one.has_extent
           && other.has_extent && are_same (one.extent, other.extent);
  tree base = get_base_address (one.reference);
  return stmt_dominates_stmt_p (load.statement, store.statement)
         && (are_same (one.reference, other.reference)
             || (TREE_CODE (TREE_TYPE (base)) == RECORD_TYPE
                 && are_same (base, get_base_address (other.reference))));
}

}

access::access (const loop_body &body, gimple *in, unsigned number,
                const touch &what)
    : statement (in), node (number), made (what),
      root (origin_of (what.pointer).root)
{
  if (made.reference)
    ao_ref_init (&query, widen (body, made));
  else if (root && SSA_VAR_P (root) && DECL_P (root))
    {
      /* No pointer could reach it if its address is never taken.  */
      ao_ref_init (&query, root);
      query.ref_alias_set = query.base_alias_set = 0;
    }
  else
    ao_ref_init_from_ptr_and_size (
        &query, stand_in (made.pointer, ptr_type_node), NULL_TREE);
}

bool
access::may_be_in (tree variable) const
{
  if (made.where != realm::memory || is_declared (*this))
    return root == variable;
  ao_ref whole;
  ao_ref_init (&whole, variable);
  return refs_may_alias_p_1 (&query, &whole, false);
}

bool
access::may_be_errno () const
{
  /* A function of which nothing is known may read it.  */
  if (!made.reference)
    return !made.pointer && made.where == realm::memory && !made.is_indexed;
  return !is_declared (*this) && targetm.ref_may_alias_errno (&query);
}

bool
access::can_be_moved () const
{
  gcall *call = dyn_cast<gcall *> (statement);
  /* A constructor may keep the address of the object that it returns.  */
  if (made.is_direct)
    return !call || !made.is_write
           || !TREE_ADDRESSABLE (TREE_TYPE (made.reference));
  for (unsigned index = 0; index < gimple_call_num_args (call); index++)
    if (gimple_call_arg (call, index) == made.pointer)
      return !roots_exposed_by (call).contains (root);
  return false;
}

overlap
find_overlap (const access &one, const access &other)
{
  if (one.made.where != realm::memory || other.made.where != realm::memory)
    return one.made.where == other.made.where
                   || (is_stream (one) && is_stream (other))
               ? overlap::possible
               : overlap::none;
  if (is_declared (one) && is_declared (other)
      && !compare_base_decls (one.root, other.root))
    return overlap::none;
  if (refs_may_alias_p_1 (&one.query, &other.query, true))
    return overlap::possible;
  if (is_declared (one) || is_declared (other) || share_structure (one, other)
      || !refs_may_alias_p_1 (&one.query, &other.query, false))
    return overlap::none;
  return one.may_change_type || other.may_change_type
             ? overlap::by_change_of_type
             : overlap::none;
}

std::optional<std::vector<access>>
stores_in (const loop_body &body)
{
  std::vector<access> stores;
  for (basic_block block : body.blocks)
    for (gimple *statement : statements_of (block))
      {
        behaviour does;
        if ((gimple_vdef (statement) || is_gimple_call (statement))
            && !examine (statement, &does))
          return {};
        for (const touch &made : does.touches)
          if (made.is_write)
            stores.emplace_back (body, statement, NO_INDEX, made);
      }
  return stores;
}

auto_vec<const access *>
writers_of (const table &entries, const loop_body &body,
            const vec<access> &accesses)
{
  touch load = {};
  load.reference = entries.reference;
  const access reader (
      body, nullptr, NO_INDEX,
      entries.is_direct ? direct_touch (entries.reference, false) : load);
  auto_vec<const access *> writers;
  for (const access &made : accesses)
    if (made.made.is_write && find_overlap (made, reader) == overlap::possible)
      writers.safe_push (&made);
  return writers;
}

void
find_changes_of_type (vec<access> &accesses)
{
  for (access &store : accesses)
    {
      store.may_change_type = store.made.is_write;
      for (const access &load : accesses)
        if (store.may_change_type && shows_type (load, store))
          store.may_change_type = false;
    }
}

}
