/* The watch: a load whose address is known only as it runs, such as x[k[i]],
   is first compared with the range that a store covers in the whole loop.  If
   it falls inside, its block stops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"
#include "plugin/emit/frame.h"

namespace dswp
{

namespace
{

struct watch : remedy_code
{
  watch (const loop_body &body, const access &load, const footprint *stores);

  void emit (stage_frame &frame, emitter &code) const final;
  bool shares_displacement (const watch &other) const;

  gimple *const statement;
  tree size;
  /* The address is ARRAY, which stays the same, plus DISPLACEMENT.  Both are
     null if it has no such form.  */
  tree address;
  tree array = NULL_TREE;
  tree displacement = NULL_TREE;
};

/* LENGTH values from LOW up, which may wrap round.  */
struct range
{
  tree
  holds (tree value) const
  {
    return compare (LT_EXPR, size_binop (MINUS_EXPR, value, low), length);
  }

  tree low, length;
};

watch::watch (const loop_body &body, const access &load,
              const footprint *stores)
    : remedy_code ({ DSWP_CHECK_WATCHED, stores, stores }),
      statement (load.statement), size (load.made.extent.size)
{
  const footprint &place = load.made.extent;
  address = fold_build_pointer_plus_hwi (place.base, place.offset);
  tree sum = place.base;
  if (body.defines (sum) && is_gimple_assign (SSA_NAME_DEF_STMT (sum)))
    sum = gimple_assign_rhs_to_tree (SSA_NAME_DEF_STMT (sum));
  if (TREE_CODE (sum) != POINTER_PLUS_EXPR
      || !is_gimple_val (TREE_OPERAND (sum, 0))
      || body.defines (TREE_OPERAND (sum, 0)))
    return;
  array = fold_build_pointer_plus_hwi (TREE_OPERAND (sum, 0), place.offset);
  displacement = TREE_OPERAND (sum, 1);
}

bool
watch::shares_displacement (const watch &other) const
{
  return array && other.array
         && gimple_bb (statement) == gimple_bb (other.statement)
         && operand_equal_p (displacement, other.displacement);
}

/* Remedy number REMEDY of LOOP, if it is a watch.  */
const watch *
watch_at (const candidate &loop, unsigned remedy)
{
  const remedy_code *code = loop.remedies[remedy];
  return code->check.first && code->check.kind == DSWP_CHECK_WATCHED
             ? static_cast<const watch *> (code)
             : nullptr;
}

/* The watches in use that run wherever OWN does, with its displacement.  The
   first of them to run comes first.  */
auto_vec<const watch *>
group_of (const candidate &loop, const watch &own)
{
  const auto node
      = [&] (const watch *one) { return loop.node_of (one->statement); };
  auto_vec<const watch *> group;
  for (unsigned remedy = 0; remedy < loop.graph.remedy_count; remedy++)
    {
      const watch *other = watch_at (loop, remedy);
      if (!other || !loop.plan.remedy_used[remedy]
          || !own.shares_displacement (*other)
          || memcmp (&loop.plan.placements[node (&own)],
                     &loop.plan.placements[node (other)], sizeof (placement))
                 != 0)
        continue;
      group.safe_push (other);
      if (node (other) < node (group[0]))
        std::swap (group[0], group.last ());
    }
  return group;
}

tree
word_for (stage_frame &frame, tree address)
{
  return fold_convert (sizetype, frame.translate (address));
}

/* The addresses, less ORIGIN, at which the load of ONE has a byte among its
   stores.  */
range
forbidden (stage_frame &frame, const watch &one, tree origin)
{
  const unsigned extent = frame.layout.guard.offset_of (one.check.first);
  tree slack = size_binop (MINUS_EXPR, one.size, size_one_node);
  tree low = frame.read_word (extent, WORD (dswp_extent, low));
  tree length = frame.read_word (extent, WORD (dswp_extent, length));
  return { frame.entry.value (size_binop (
               MINUS_EXPR, size_binop (MINUS_EXPR, low, slack), origin)),
           frame.entry.value (size_binop (PLUS_EXPR, length, slack)) };
}

/* Loads such as x[k], y[k] and z[k] may each have several stores to keep out
   of.  One test of the displacement usually clears all of GROUP.  */
void
emit_group (stage_frame &frame, emitter &code, const vec<const watch *> &group)
{
  auto_vec<range> ranges;
  tree limit = build_all_ones_cst (sizetype);
  for (const watch *member : group)
    {
      ranges.safe_push (
          forbidden (frame, *member, word_for (frame, member->array)));
      tree first
          = build3 (COND_EXPR, sizetype, ranges.last ().holds (size_zero_node),
                    size_zero_node, ranges.last ().low);
      limit = frame.entry.value (build2 (MIN_EXPR, sizetype, limit, first));
    }
  tree displacement = code.value (
      size_binop (MINUS_EXPR, word_for (frame, group[0]->address),
                  word_for (frame, group[0]->array)));
  emitter doubt = code.split_if (compare (GE_EXPR, displacement, limit),
                                 profile_probability::very_unlikely ());
  for (const range &each : ranges)
    frame.stop_if (doubt, each.holds (displacement), DSWP_CONFLICT);
  doubt.jump (code.block);
}

void
watch::emit (stage_frame &frame, emitter &code) const
{
  const auto_vec<const watch *> group = group_of (frame.layout.loop, *this);
  if (group.length () <= 1)
    frame.stop_if (code,
                   forbidden (frame, *this, size_zero_node)
                       .holds (word_for (frame, address)),
                   DSWP_CONFLICT);
  else if (group[0] == this)
    emit_group (frame, code, group);
}

double
cycles_of (const candidate &loop, const watch &added)
{
  for (unsigned remedy = 0; remedy < loop.graph.remedy_count; remedy++)
    if (watch_at (loop, remedy)
        && added.shares_displacement (*watch_at (loop, remedy)))
      return 0;
  return watch_cycles;
}

}

cure
offer_watch (candidate &loop, access &one, access &other)
{
  access &load = one.made.is_write ? other : one;
  access &store = one.made.is_write ? one : other;
  const footprint &place = load.made.extent;
  /* Within one object they are likely to meet.    */
  if (load.made.is_write || !store.has_footprint || load.root == store.root

      || !load.made.has_extent || place.inner_count || place.table_count
      || store.shape.table_count || !POINTER_TYPE_P (TREE_TYPE (place.base))
      || TREE_CODE (place.size) != INTEGER_CST || integer_zerop (place.size))
    return {};
  watch *added = new watch (loop.body, load, guarded_footprint (loop, store));
  return { loop.add_remedy (
               { REMEDY_WATCH, load.node, cycles_of (loop, *added) }, added),
           true };
}

}
