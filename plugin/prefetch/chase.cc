/* Finding a walk.  A *link* is a load whose address comes from its own earlier
   value, by nothing but copies, offsets, other loads and a stack:

       p = p->next;      i = next[i];      stack[n++] = p->left; p =
   stack[--n];

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/prefetch/misses.h"

namespace dswp
{

namespace
{

/* The statements that pass addresses to each other, in strongly connected
   components.  */
class address_flow
{
public:
  explicit address_flow (const loop_facts &loop);
  ~address_flow () { free_graph (m_graph); }

  bool is_cyclic (unsigned one, unsigned other) const
  {
    return one != NO_INDEX && other != NO_INDEX
           && m_graph->vertices[one].component
                  == m_graph->vertices[other].component;
  }

private:
  void add_source (tree expression, unsigned node);
  void add_sources (gimple *statement, unsigned node);

  const loop_facts &m_loop;
  struct graph *const m_graph;
};

/* Whether STATEMENT is like the increment of a library's tree iterator.  */
bool
is_successor_call (gimple *statement)
{
  tree result = gimple_get_lhs (statement);
  return is_gimple_call (statement) && !gimple_vdef (statement)
         && gimple_vuse (statement) && gimple_call_num_args (statement) == 1
         && !gimple_call_builtin_p (statement) && result
         && POINTER_TYPE_P (TREE_TYPE (result))
         && POINTER_TYPE_P (TREE_TYPE (gimple_call_arg (statement, 0)));
}

/* What STATEMENT reads, if it is a load or such a call.  */
split_address
address_read_by (gimple *statement)
{
  split_address address (gimple_assign_load_p (statement)
                                 && !gimple_store_p (statement)
                             ? gimple_assign_rhs1 (statement)
                             : NULL_TREE);
  if (is_successor_call (statement))
    address.base = gimple_call_arg (statement, 0);
  return address;
}

bool
is_offsetting (gimple *statement)
{
  if (!is_gimple_assign (statement))
    return false;
  const tree_code code = gimple_assign_rhs_code (statement);
  return CONVERT_EXPR_CODE_P (code) || code == SSA_NAME || code == ADDR_EXPR
         || code == POINTER_PLUS_EXPR || code == PLUS_EXPR
         || (code == MULT_EXPR
             && CONSTANT_CLASS_P (gimple_assign_rhs2 (statement)));
}

/* Whether STORE may put on a stack what LOAD takes off it.  */
bool
share_stack (const loop_facts &loop, const access &store, const access &load)
{
  return store.is_write && gimple_assign_single_p (store.statement)
         && TREE_CODE (gimple_assign_rhs1 (store.statement)) == SSA_NAME
         && POINTER_TYPE_P (TREE_TYPE (gimple_assign_rhs1 (store.statement)))
         && !load.is_write && gimple_assign_load_p (load.statement)
         && store.root && store.root == load.root && store.is_indexed
         && !advances_with (loop.body, loop.body.loop, store.root);
}

address_flow::address_flow (const loop_facts &loop)
    : m_loop (loop), m_graph (new_graph (loop.statements.size ()))
{
  for (unsigned node = 0; node < loop.statements.size (); node++)
    add_sources (loop.statements[node], node);
  for (const access &store : loop.accesses)
    for (const access &load : loop.accesses)
      if (share_stack (loop, store, load))
        ::add_edge (m_graph, store.node, load.node);
  graphds_scc (m_graph, nullptr);
}

/* Whether VALUE changes in LOOP other than by being loaded again.  */
bool
varies (const loop_facts &loop, tree value)
{
  return loop.node_of (value) != NO_INDEX
         && (advances_with (loop.body, loop.body.loop, value)
             || advances_with (
                 loop.body, gimple_bb (SSA_NAME_DEF_STMT (value))->loop_father,
                 value));
}

/* EXPRESSION passes an address on to NODE if only one value in it varies. With
   two, the data steers, as in a search or a table of states.  */
void
address_flow::add_source (tree expression, unsigned node)
{
  auto_vec<tree> names = names_in (expression);
  unsigned from, to;
  tree *name;
  if (names.length () > 1)
    VEC_ORDERED_REMOVE_IF (names, from, to, name, !varies (m_loop, *name));
  if (names.length () == 1 && m_loop.node_of (names[0]) != NO_INDEX)
    ::add_edge (m_graph, m_loop.node_of (names[0]), node);
}

void
address_flow::add_sources (gimple *statement, unsigned node)
{
  if (gphi *phi = dyn_cast<gphi *> (statement))
    for (unsigned index = 0; index < gimple_phi_num_args (phi); index++)
      add_source (gimple_phi_arg_def (phi, index), node);
  else if (gimple_assign_single_p (statement) && gimple_store_p (statement))
    add_source (gimple_assign_rhs1 (statement), node);
  else if (is_offsetting (statement))
    add_source (gimple_assign_rhs_to_tree (statement), node);
  else if (tree base = address_read_by (statement).base)
    add_source (base, node);
}

bool
is_link (const loop_facts &loop, const address_flow &flow, unsigned node)
{
  tree base = address_read_by (loop.statements[node]).base;
  tree result = gimple_get_lhs (loop.statements[node]);
  if (!base || loop.rotated.has (loop.statements[node])
      || !is_wide_index (result))
    return false;
  for (tree name : names_in (base))
    if (flow.is_cyclic (loop.node_of (name), node))
      return true;
  return false;
}

/* Whether each iteration of LOOP that runs LINK walks other nodes.  */
bool
is_own_link (const loop_facts &loop, gimple *link)
{
  return !loop.body.is_inner (gimple_bb (link))
         || advances_with (loop.body, loop.body.loop,
                           address_read_by (link).base);
}

/* Whether the walk by LINK takes one of several ways and forgets the others.
   Such a search is short, and is seldom repeated.  */
bool
is_descent (const expected_misses &misses, gimple *link,
            const vec<gimple *> &links)
{
  const split_address mine = address_read_by (link);
  class loop *cycle = gimple_bb (link)->loop_father;
  if (!misses.postponements.empty () || cycle->inner)
    return false;
  for (gimple *other : links)
    if (gimple_bb (other)->loop_father == cycle
        && operand_equal_p (address_read_by (other).base, mine.base)
        && address_read_by (other).offset != mine.offset)
      return true;
  return false;
}

/* Of several links, the one that is run for each node.  */
double
merit (const loop_facts &loop, gimple *link)
{
  tree base = address_read_by (link).base;
  const bool is_on_node = TREE_CODE (base) == SSA_NAME
                          && is_a<gphi *> (SSA_NAME_DEF_STMT (base));
  return loop.nodes[loop.node_of (link)].frequency * (1 + is_on_node);
}

/* Add to FIELDS what LOOP uses behind BASE, and return whether there is any.
 */
bool
find_fields (const loop_facts &loop, tree base, field_span *fields,
             bool is_used)
{
  for (const access &made : loop.accesses)
    {
      const split_address address (made.is_direct ? made.reference
                                                  : NULL_TREE);
      const bool is_direct
          = address.base && operand_equal_p (address.base, base);
      if (!is_direct && made.root != base)
        continue;
      const HOST_WIDE_INT offset = is_direct ? address.offset : 0;
      if (!is_used)
        *fields = { offset, offset };
      fields->add (offset);
      is_used = true;
    }
  return is_used;
}

/* Whether LOAD gets a pointer from the node of WALK, and could not fault if it
   were made beside the link.  */
bool
is_payload (const chase &walk, gimple *load)
{
  const split_address address = address_read_by (load);
  const HOST_WIDE_INT link_offset = address_read_by (walk.link).offset;
  return address.base && is_gimple_assign (load)
         && operand_equal_p (address.base, walk.node)
         && POINTER_TYPE_P (TREE_TYPE (gimple_assign_lhs (load)))
         && (gimple_bb (load) == gimple_bb (walk.link)
             || (address.offset >= 0 && address.offset < link_offset));
}

/* Whether two loads are from one kind of structure, which surely has both.  */
bool
share_record (gimple *one, gimple *other)
{
  const auto record_of = [] (gimple *load)
    {
      tree part
          = is_gimple_assign (load) ? gimple_assign_rhs1 (load) : NULL_TREE;
      for (; part && handled_component_p (part); part = TREE_OPERAND (part, 0))
        if (TREE_CODE (TREE_TYPE (part)) == UNION_TYPE)
          return NULL_TREE;
      return part && TREE_CODE (TREE_TYPE (part)) == RECORD_TYPE
                     && address_read_by (load).offset
                            < int_size_in_bytes (TREE_TYPE (part))
                 ? TYPE_MAIN_VARIANT (TREE_TYPE (part))
                 : NULL_TREE;
    };
  return record_of (one) && record_of (one) == record_of (other);
}

/* The stack of a twin holds the nodes that it has come from, and it loads the
   later children of those only when it is back.  */
void
find_siblings (expected_misses &misses, const vec<gimple *> &links)
{
  chase &walk = misses.walk;
  misses.postponements.clear ();
  for (gimple *link : links)
    {
      const HOST_WIDE_INT offset = address_read_by (link).offset;
      if (share_record (walk.link, link)
          && offset != address_read_by (walk.link).offset
          && POINTER_TYPE_P (TREE_TYPE (gimple_get_lhs (walk.link))))
        walk.siblings.insert (offset);
    }
}

void
find_pointees (const loop_facts &loop, chase &walk, const vec<gimple *> &links)
{
  const split_address link = address_read_by (walk.link);
  field_span fields = { link.offset, link.offset };
  walk.node = link.base;
  find_fields (loop, walk.node, &fields, true);
  walk.pointees.push_back ({ nullptr, fields });
  for (gimple *load : loop.statements)
    if (walk.pointees.size () < DSWP_MAX_STRIDE && !links.contains (load)
        && is_payload (walk, load)
        && find_fields (loop, gimple_assign_lhs (load), &fields, false))
      walk.pointees.push_back ({ load, fields });
}

}

void
find_chase (const loop_facts &loop, expected_misses &misses)
{
  const address_flow flow (loop);
  auto_vec<gimple *> links;
  for (unsigned node = 0; node < loop.statements.size (); node++)
    if (is_link (loop, flow, node))
      links.safe_push (loop.statements[node]);
  for (const access &store : loop.accesses)
    for (gimple *link : links)
      if (store.is_write && flow.is_cyclic (store.node, loop.node_of (link)))
        {
          misses.postponements.push_back (store.statement);
          break;
        }

  gimple *&best = misses.walk.link;
  for (gimple *link : links)
    if (is_own_link (loop, link) && !is_descent (misses, link, links)
        && (!best || merit (loop, link) > merit (loop, best)))
      best = link;
  if (!best)
    return;
  find_pointees (loop, misses.walk, links);
  if (loop.twin.limit ())
    find_siblings (misses, links);
}

}
