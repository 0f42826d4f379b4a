/* Scratch areas: memory that each iteration fills before it reads there, such
   as a work array that is global or passed in.  Every thread gets a copy, and
   the last iteration uses the original, which so ends up as it would have.

   That each read follows writes that cover it is settled here as to order, and
   by the guard as to addresses.  All that uses an area is kept in one stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/scope.h"
#include "plugin/outline/frame.h"

namespace dswp
{
namespace
{

struct scratch_areas : loop_remedy
{
  or_refusal<> prepare (dependence_graph &graph) final;
  tree displacement (stage_frame &frame, const graph_access &made) const final
  {
    return made.shape.scratch ? frame.read_block (WORD (dswp_block, scratch)
                                                  + made.shape.scratch - 1)
                              : NULL_TREE;
  }
  std::string words (const loop_plan &) const final
  {
    return roots.empty () ? ""
                          : "a copy for each thread of " + quote_all (roots);
  }

  std::vector<tree> roots;
};

bool
writes_every_time (const graph_access &made)
{
  return made.is_write && made.shape.runs_if && !made.shape.is_loose;
}

/* Whether all of WRITE is over before USE begins.  */
bool
is_complete_before (const graph_access &write, const graph_access &use)
{
  return std::ranges::none_of (
             write.shape.dimensions (), [&] (const dimension &inner)
               { return inner.loop && is_inside (inner.loop, use.statement); })
         && writes_every_time (write)
         && std::pair (write.node, write.phase)
                < std::pair (use.node, use.phase)
         && (write.node != use.node || !use.is_direct);
}

/* Whether USE only ever touches what WRITE has just written.  */
bool
follows_closely (const graph_access &write, const graph_access &use)
{
  const footprint &one = write.shape, &other = use.shape;
  return write.is_write && write.is_direct && use.is_direct && !one.is_loose
         && !other.is_loose && write.node < use.node
         && are_parallel (one, other) && one.offset == other.offset
         && are_same (one.size, other.size)
         && std::ranges::equal (one.dimensions (), other.dimensions (), {},
                                &dimension::loop, &dimension::loop)
         && dominated_by_p (CDI_DOMINATORS, gimple_bb (use.statement),
                            gimple_bb (write.statement));
}

/* Whether USE reads only what MEMBERS have written, given CHECKS and any that
   this adds.  */
bool
is_covered (const graph_access &use, std::span<graph_access *const> members,
            std::vector<requirement> &checks)
{
  /* The guard would pool the covers of equal footprints, so only the first may
     have any.  What covers that comes before this too.  */
  if (std::ranges::any_of (members, [&] (const graph_access *write)
                             { return follows_closely (*write, use); })
      || std::ranges::any_of (checks,
                              [&] (const requirement &earlier)
                                {
                                  return earlier.kind == DSWP_CHECK_COVERS
                                         && are_same (*earlier.second,
                                                      use.shape);
                                }))
    return true;
  const size_t before = checks.size ();
  for (const graph_access *write : members)
    if (is_complete_before (*write, use))
      checks.push_back ({ DSWP_CHECK_COVERS, &write->shape, &use.shape });
  return checks.size () > before;
}

bool
is_apart_from_others (const dependence_graph &graph,
                      const graph_access &member,
                      std::vector<requirement> &checks)
{
  for (const graph_access &other : graph.accesses)
    if (other.root == member.root || (other.is_private && !other.shape.scratch)
        || graph.overlap_of (member, other) == overlap::none)
      continue;
    else if (other.has_footprint)
      checks.push_back ({ DSWP_CHECK_APART, &member.shape, &other.shape });
    else
      return false;
  return true;
}

/* Make the accesses from ROOT scratch area NUMBER, if they are one.  The last
   iteration must be known, or what it leaves never be read.  */
bool
make_area (dependence_graph &graph, tree root, unsigned number)
{
  std::vector<graph_access *> members;
  for (graph_access &made : graph.accesses)
    if (made.root != root)
      continue;
    else if (made.has_footprint && !made.shape.table_count
             && !advances (made.shape) && made.can_be_moved ())
      members.push_back (&made);
    else
      return false;
  std::vector<requirement> checks;
  for (const graph_access *member : members)
    if (!(writes_every_time (*member) || is_covered (*member, members, checks))
        || !is_apart_from_others (graph, *member, checks))
      return false;
  if (!graph.loop.has_exact_trips ()
      && !(VAR_P (root) && is_dead_after (graph.loop.body, root)))
    return false;

  for (graph_access *member : members)
    {
      member->is_private = true;
      member->shape.scratch = number;
      graph.tie ({ members[0]->node, member->node });
      graph.requirements.push_back ({ DSWP_CHECK_WATCHED, &member->shape });
    }
  graph.requirements.append_range (checks);
  return true;
}

or_refusal<>
scratch_areas::prepare (dependence_graph &graph)
{
  hash_set<tree> seen;
  for (const graph_access &made : graph.accesses)
    if (roots.size () < DSWP_MAX_SCRATCH && made.is_write && made.root
        && !graph.snapshots.contains (made.root) && !made.is_private
        && !seen.add (made.root)
        && make_area (graph, made.root, roots.size () + 1))
      roots.push_back (made.root);
  return {};
}

const bool has_scratch_areas
    = register_remedy<scratch_areas> (precedence::thread_copies, "scratch");

}
}
