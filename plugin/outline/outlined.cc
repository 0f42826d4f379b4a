/* A loop's descriptor is one array of words: its struct dswp_loop, and then
   the tables that this points to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/outlined.h"
#include "plugin/codegen/function.h"
#include "plugin/planning/shape.h"
#include "plugin/support/options.h"

namespace dswp
{
namespace
{

/* The most iterations in a block whose size is fixed.  */
constexpr unsigned largest_fixed_block = 4096;
constexpr double most_cycles = 1e9;

/* Have the linker keep or drop VARIABLE along with the current function and
   its stages.  GCC's own record of such a group cannot mix in a variable, so
   it is a member only while it is being written out.  */
tree
publish_with_parent (tree variable)
{
  varpool_node *symbol = varpool_node::get_create (variable);
  symbol->set_comdat_group (DECL_COMDAT_GROUP (cfun->decl));
  publish (variable);
  if (symbol->get_comdat_group ())
    {
      symbol->assemble_decl ();
      symbol->set_comdat_group (NULL_TREE);
      symbol->remove_all_references ();
    }
  return variable;
}

/* Whether the walk of a pipelined loop is in a parallel stage.  */
bool
walks_in_parallel (const loop_plan &plan)
{
  return plan.keeps_trail (whole_stage)
         && std::ranges::none_of (std::views::iota (0U, plan.stage_count),
                                  [&] (unsigned stage)
                                    { return plan.keeps_trail (stage); });
}

unsigned
fixed_block (const loop_plan &plan)
{
  unsigned row = 1;
  for (const dswp_channel &channel : plan.channels)
    row += channel.size;
  const unsigned fitting = MIN (largest_fixed_block, DSWP_PINNED_BYTES / row);
  return MAX (
      MIN (fixed_block_cycles / MAX (plan.sequential_cycles, 1), fitting), 1);
}

/* The numbers in the descriptor of PLAN.  */
dswp_loop
describe (const loop_plan &plan)
{
  const loop_facts &loop = plan.loop;
  const dependence_graph &graph = *plan.graph;
  const chase &walk = graph.misses->walk;
  dswp_loop head = {};
  head.strategy = plan.strategy;
  head.is_forced = options.force;
  head.is_on_trial = options.trial && !plan.yields ();
  head.has_exact_trips = loop.has_exact_trips ();
  head.is_all_or_nothing = graph.is_all_or_nothing;
  head.has_deep_stack = loop.needs.deep_stack || graph.has_large_copies;
  head.claims = plan.claims;
  head.shares_gate = gate_is_shared ();
  head.libc = { loop.needs.allocator, loop.needs.formatting,
                std::ranges::contains (loop.accesses, realm::random,
                                       &access::where) };
  head.prefetch = {
    .scattered_lines = uintptr_t (
        MIN (graph.misses->scattered_lines (loop.body.loop), most_cycles)),
    .looks_ahead = plan.can_look_ahead (whole_stage),
    .trail_stride = plan.keeps_trail (whole_stage) ? walk.pointees.size () : 0,
    .walks_in_parallel = walks_in_parallel (plan),
    .walks_chains = walk.link && loop.body.is_inner (gimple_bb (walk.link)),
    .yields = plan.yields ()
  };
  head.cycles = MIN (plan.sequential_cycles, most_cycles);
  head.fixed_block = plan.strategy == DSWP_FIXED_BLOCKS ? fixed_block (plan)
                                                        : plan.block_size;
  head.counted_exit
      = loop.count.exit ? loop.body.exit_number (loop.count.exit) : 0;
  head.tentative_stages = plan.tentative_stages;
  head.stage_count = plan.stage_count;
  head.channel_count = plan.channels.size ();
  head.footprint_count = plan.guard.footprints.size ();
  head.check_count = plan.guard.checks.size ();
  return head;
}

std::vector<dswp_stage>
describe_stages (const loop_plan &plan)
{
  std::vector<dswp_stage> stages;
  stages.reserve (plan.stage_count);
  for (unsigned stage = 0; stage < plan.stage_count; stage++)
    stages.push_back (
        { nullptr,
          uintptr_t (
              (plan.stages[stage].ordered ? DSWP_STAGE_ORDERED : 0)
              | (plan.stages[stage].on_caller ? DSWP_STAGE_ON_CALLER : 0)
              | (plan.sets_errno (stage) ? DSWP_STAGE_SETS_ERRNO : 0)),
          plan.state_bounds[stage],
          plan.state_bounds[stage + 1] - plan.state_bounds[stage] });
  return stages;
}

/* Append RECORDS to WORDS, and return the index of the first.  */
template <typename record>
unsigned
append (std::vector<tree> &words, const std::vector<record> &records)
{
  const unsigned first = words.size ();
  for (const record &each : records)
    {
      uintptr_t fields[sizeof each / sizeof (uintptr_t)];
      memcpy (fields, &each, sizeof fields);
      for (const uintptr_t field : fields)
        words.push_back (size_int (field));
    }
  return first;
}

/* A single stage that cannot stop may serve as the whole body.  */
bool
needs_whole (const loop_plan &plan)
{
  return plan.strategy != DSWP_FIXED_BLOCKS && plan.strategy != DSWP_WAVEFRONT
         && (plan.stage_count > 1 || plan.tentative_stages
             || favours_vectors (plan, 0) || walks_in_parallel (plan));
}

/* The trainer knows a loop by its shape, which tells it from its copies.  */
tree
make_descriptor (outlined_loop &loop)
{
  const loop_plan &plan = loop.plan;
  std::vector<tree> words;
  append (words, std::vector{ describe (plan) });
  const std::pair<unsigned, unsigned> tables[]
      = { { WORD (dswp_loop, stages), append (words, describe_stages (plan)) },
          { WORD (dswp_loop, channels), append (words, plan.channels) },
          { WORD (dswp_loop, footprints),
            append (words, plan.guard.footprints) },
          { WORD (dswp_loop, checks), append (words, plan.guard.checks) } };
  tree &whole = words[WORD (dswp_loop, whole)];
  for (unsigned stage = 0; stage < plan.stage_count; stage++)
    words[tables[0].second + stage * (sizeof (dswp_stage) / sizeof (uintptr_t))
          + WORD (dswp_stage, run)] = whole
        = build_fold_addr_expr (outline_stage (loop, stage));
  if (needs_whole (plan))
    whole = build_fold_addr_expr (outline_stage (loop, whole_stage));
  words[WORD (dswp_loop, name)] = build_string_literal (
      options.trial ? shape_of (plan.loop.offered ().loop).c_str ()
                    : plan.graph->name);
  words[WORD (dswp_loop, function)]
      = build_string_literal (function_name (cfun));
  words[WORD (dswp_loop, site)] = build_fold_addr_expr (publish (make_static (
      "dswp_site", build_array_type_nelts (ptr_type_node, DSWP_SITE_WORDS))));

  tree variable = make_static (
      "dswp_loop", build_array_type_nelts (ptr_type_node, words.size ()));
  for (const auto &[pointer, first] : tables)
    words[pointer] = fold_build_pointer_plus_hwi (
        build_fold_addr_expr (variable), size_t (first) * word_bytes ());
  vec<constructor_elt, va_gc> *elements = nullptr;
  for (tree word : words)
    CONSTRUCTOR_APPEND_ELT (elements, NULL_TREE,
                            fold_convert (ptr_type_node, word));
  DECL_INITIAL (variable) = build_constructor (TREE_TYPE (variable), elements);
  TREE_STATIC (DECL_INITIAL (variable)) = TREE_READONLY (variable) = true;
  return publish_with_parent (variable);
}

/* Whether PLAN has all of CYCLE in one stage.  */
bool
keeps_whole (const loop_plan &plan, class loop *cycle)
{
  std::set<unsigned> owners;
  for (const auto &[node, statement] :
       std::views::enumerate (plan.loop.statements))
    if (is_inside (cycle, statement))
      owners.insert (plan.placements[node].owner);
  return owners.size () == 1;
}

}

outlined_loop::outlined_loop (const loop_plan &chosen,
                              const fusing_check::listener &give_remark)
    : plan (chosen), location (location_of (plan.loop.offered ().loop)),
      context (plan.context),
      fusing (fusing_check::begin (
          plan.loop.body, std::bind_front (keeps_whole, std::cref (plan)),
          give_remark)),
      descriptor (make_descriptor (*this))
{
  if (!fusing)
    give_remark ({});
}

unsigned
outlined_loop::output_of (tree value)
{
  const partial_result *part = plan.graph->part_in (definition_of (value));
  return part ? context.state (part->phi) : context.output (value);
}

}
