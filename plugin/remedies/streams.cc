/* Streams.  Input stays in order, and so does output.  But input may be read
   ahead of earlier output if it comes from a regular file, which cannot be
   waiting for that output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/libc.h"
#include "plugin/planning/plan.h"

namespace dswp
{

namespace
{

struct streams : loop_remedy
{
  or_refusal<> prepare (dependence_graph &graph) final;
  offer offer_for_state (dependence_graph &graph, graph_access &one,
                         graph_access &other) final;
  std::string words (const loop_plan &plan) const final
  {
    return std::ranges::contains (plan.guard.checks, DSWP_CHECK_STREAMS_APART,
                                  &dswp_check::kind)
               ? "its input being a regular file"
               : "";
  }
};

bool
is_standard_stream (tree variable)
{
  const char *name = linker_name (variable);
  return !strcmp (name, "stdin") || !strcmp (name, "stdout");
}

/* Whether STORE, through a pointer, could be to a variable that points to a
   FILE, going by its type.  */
bool
may_store_stream (const access &store)
{
  tree reference = store.reference;
  if (!reference)
    return store.has_extent
           && operand_equal_p (store.extent.size,
                               TYPE_SIZE_UNIT (ptr_type_node));
  tree type = TREE_TYPE (reference);
  return !handled_component_p (reference) && TYPE_SIZE_UNIT (type)
         && operand_equal_p (TYPE_SIZE_UNIT (type),
                             TYPE_SIZE_UNIT (ptr_type_node))
         && ((!get_alias_set (reference) && !FLOAT_TYPE_P (type))
             || (POINTER_TYPE_P (type)
                 && (VOID_TYPE_P (TREE_TYPE (type))
                     || is_file_type (TREE_TYPE (type)))));
}

/* Whether STORE steps through an array, or indexes one.  */
bool
is_in_array (const loop_facts &loop, const graph_access &store)
{
  const footprint &shape = store.shape;
  if (!store.has_footprint)
    return false;
  return shape.inner_count
             ? advances (shape) || !shape.is_loose
             : advances (shape)
                   && (!shape.table_count
                       || (store.root && TREE_CODE (store.root) == SSA_NAME
                           && !loop.body.defines (store.root)));
}

bool
may_assign_standard_stream (const loop_facts &loop, const graph_access &made)
{
  if (!made.is_write || made.where != realm::memory)
    return false;
  return made.root && DECL_P (made.root)
             ? is_standard_stream (made.root)
             : may_store_stream (made) && !is_in_array (loop, made);
}

/* Functions such as printf read the variables stdin and stdout, which glibc
   lets a program assign.  See that LOOP does not, or refuse it.  */
or_refusal<>
keep_standard_streams (dependence_graph &graph)
{
  for (const graph_access &made : graph.accesses)
    if (!may_assign_standard_stream (graph.loop, made))
      continue;
    else if (const footprint *place = is_standard_stream (made.root)
                                          ? nullptr
                                          : graph.place_if_scalar (made))
      graph.requirements.push_back ({ DSWP_CHECK_NOT_IN_LIBC, place });
    else
      return refuse ("a store" + at_line (made.statement)
                     + " may assign 'stdin' or 'stdout'");
  return {};
}

or_refusal<>
streams::prepare (dependence_graph &graph)
{
  bool uses_standard_stream = false;
  for (const graph_access &made :
       graph.accesses | std::views::filter (&access::is_stream))
    {
      if (!made.has_footprint || advances (made.shape)
          || made.shape.inner_count)
        return refuse ("its stream" + at_line (made.statement)
                       + " may change from one call to the next");
      graph.requirements.push_back (
          { made.where == realm::input ? DSWP_CHECK_INPUT : DSWP_CHECK_OUTPUT,
            &made.shape });
      uses_standard_stream
          |= !made.shape.table_count && integer_zerop (made.shape.base);
    }
  return uses_standard_stream ? keep_standard_streams (graph)
                              : or_refusal<> ();
}

offer
streams::offer_for_state (dependence_graph &graph, graph_access &one,
                          graph_access &other)
{
  const bool is_input_first = one.where == realm::input;
  return { graph.add_offer ({ REMEDY_RANGE, NO_INDEX, 0 },
                            { DSWP_CHECK_STREAMS_APART,
                              &(is_input_first ? one : other).shape,
                              &(is_input_first ? other : one).shape }),
           true };
}

const bool has_streams
    = register_remedy<streams> (precedence::ranges, "streams");

}

}
