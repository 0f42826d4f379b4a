/* Scratch areas: memory that each iteration fills before it reads there, such
   as a work array that is global or passed in.  Every thread gets a copy, and
   the last iteration uses the original, which so ends up as it would have.

   That each read follows writes that cover it is settled here as to order, and
   by the guard as to addresses.  All that uses an area is kept in one stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/scope.h"
#include "plugin/candidate.h"

namespace dswp
{

namespace
{

bool
stays_in_place (const access &made)
{
  return made.has_footprint && !made.shape.table_count
         && !advances (made.shape) && made.can_be_moved ();
}

bool
writes_every_time (const access &made)
{
  return made.made.is_write && made.shape.runs_if && !made.shape.is_loose;
}

/* Whether the whole sweep of WRITE is over before USE begins.  */
bool
is_complete_before (const access &write, const access &use)
{
  for (unsigned index = 0; index < write.shape.inner_count; index++)
    if (const class loop *sweep = write.shape.inner[index].loop)
      if (flow_bb_inside_loop_p (sweep, gimple_bb (use.statement)))
        return false;
  return writes_every_time (write)
         && std::make_pair (write.node, write.made.phase)
                < std::make_pair (use.node, use.made.phase)
         && (write.node != use.node || !use.made.is_direct);
}

/* Whether USE only ever touches what WRITE has just written.  */
bool
follows_closely (const access &write, const access &use)
{
  const footprint &one = write.shape, &other = use.shape;
  if (!write.made.is_write || !write.made.is_direct || !use.made.is_direct
      || one.is_loose || other.is_loose || write.node >= use.node
      || !are_parallel (one, other) || one.offset != other.offset
      || !are_same (one.size, other.size))
    return false;
  for (unsigned index = 0; index < one.inner_count; index++)
    if (one.inner[index].loop != other.inner[index].loop)
      return false;
  return dominated_by_p (CDI_DOMINATORS, gimple_bb (use.statement),
                         gimple_bb (write.statement));
}

class area
{
public:
  area (candidate &loop, tree root) : m_loop (loop), m_root (root)
  {
    for (access &made : loop.accesses)
      if (made.root == root)
        m_members.safe_push (&made);
  }

  bool is_scratch ();
  /* Make it scratch area NUMBER.  */
  void adopt (unsigned number);

private:
  bool has_last_iteration () const;
  bool is_covered (const access &use);
  bool is_apart_from_others (const access &member);

  candidate &m_loop;
  const tree m_root;
  auto_vec<access *> m_members;
  auto_vec<requirement> m_requirements;
};

/* Whether the last iteration is known, or what it leaves is never read.  */
bool
area::has_last_iteration () const
{
  return m_loop.has_exact_trips ()
         || (VAR_P (m_root) && is_dead_after (m_loop.body, m_root));
}

bool
area::is_covered (const access &use)
{
  for (const access *write : m_members)
    if (follows_closely (*write, use))
      return true;
  /* The guard would pool the covers of equal footprints, so only the first may
     have any.  What covers that comes before this too.  */
  for (const requirement &earlier : m_requirements)
    if (earlier.kind == DSWP_CHECK_COVERS
        && are_same (*earlier.second, use.shape))
      return true;
  const unsigned before = m_requirements.length ();
  for (const access *write : m_members)
    if (is_complete_before (*write, use))
      m_requirements.safe_push (
          { DSWP_CHECK_COVERS, &write->shape, &use.shape });
  return m_requirements.length () > before;
}

bool
area::is_apart_from_others (const access &member)
{
  for (access &other : m_loop.accesses)
    {
      if (other.root == m_root || (other.is_private && !other.shape.scratch)
          || find_overlap (member, other) == overlap::none)
        continue;
      if (!other.has_footprint)
        return false;
      m_requirements.safe_push (
          { DSWP_CHECK_APART, &member.shape, &other.shape });
    }
  return true;
}

bool
area::is_scratch ()
{
  for (const access *member : m_members)
    if (!stays_in_place (*member))
      return false;
  for (const access *member : m_members)
    if (!(writes_every_time (*member) || is_covered (*member))
        || !is_apart_from_others (*member))
      return false;
  return has_last_iteration ();
}

void
area::adopt (unsigned number)
{
  for (access *member : m_members)
    {
      member->is_private = true;
      member->shape.scratch = number;
      m_loop.tie (member->node, m_members[0]->node);
      m_loop.requirements.safe_push (
          { DSWP_CHECK_WATCHED, &member->shape, &member->shape });
    }
  m_loop.requirements.safe_splice (m_requirements);
}

}

void
find_scratch_areas (candidate &loop)
{
  unsigned count = 0;
  hash_set<tree> seen;
  for (const access &made : loop.accesses)
    if (count < DSWP_MAX_SCRATCH && made.made.is_write && made.root
        && made.root != loop.copy.variable && !made.is_private
        && !seen.add (made.root))
      {
        area found (loop, made.root);
        if (found.is_scratch ())
          found.adopt (++count);
      }
}

}
