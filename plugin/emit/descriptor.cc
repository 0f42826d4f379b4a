/* A loop's descriptor is one array of words: its struct dswp_loop, and then
   the tables that this points to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/descriptor.h"
#include "plugin/emit/emitter.h"
#include "plugin/emit/function.h"
#include "plugin/emit/prefetch.h"
#include "plugin/emit/stage.h"
#include "plugin/options.h"

namespace dswp
{

namespace
{

/* The most iterations of a pinned loop's block.  */
constexpr unsigned largest_pinned_block = 4096;
constexpr double most_cycles = 1e9;

tree
publish (tree variable)
{
  varpool_node::finalize_decl (variable);
  return variable;
}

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

tree
word_array (unsigned words)
{
  return build_array_type_nelts (ptr_type_node, words);
}

dswp_strategy
strategy_of (const candidate &loop)
{
  return loop.is_pinned          ? DSWP_FIXED_BLOCKS
         : loop.steps            ? DSWP_WAVEFRONT
         : loop.prefetches_alone ? DSWP_PREFETCH_ONLY
                                 : DSWP_PIPELINE;
}

bool
draws (const candidate &loop)
{
  return std::ranges::any_of (loop.accesses, [] (const access &made)
                                { return made.made.where == realm::random; });
}

/* Whether the walk of a pipelined loop is in a parallel stage.  */
bool
walks_in_parallel (const pipeline_layout &layout)
{
  for (unsigned stage = 0; stage < layout.loop.plan.stage_count; stage++)
    if (keeps_trail (layout, stage))
      return false;
  return keeps_trail (layout, whole_stage);
}

unsigned
stage_flags (const pipeline_layout &layout, unsigned stage)
{
  const plan_stage &kind = layout.loop.plan.stages[stage];
  return (kind.ordered ? DSWP_STAGE_ORDERED : 0)
         | (kind.on_caller ? DSWP_STAGE_ON_CALLER : 0)
         | (layout.sets_errno (stage) ? DSWP_STAGE_SETS_ERRNO : 0);
}

unsigned
pinned_block (const pipeline_layout &layout)
{
  unsigned row = 1;
  for (const unsigned node : layout.channels)
    row += layout.loop.graph.nodes[node].size;
  const unsigned fitting = MIN (largest_pinned_block, DSWP_PINNED_BYTES / row);
  const double size
      = fixed_block_cycles / MAX (layout.loop.plan.sequential_cycles, 1);
  return MAX (MIN (size, fitting), 1);
}

class descriptor
{
public:
  explicit descriptor (pipeline_layout &layout) : m_layout (layout)
  {
    m_words.safe_grow_cleared (WORDS (dswp_loop));
  }

  void add_stages ();
  void add_channels ();
  void add_guard ();
  void add_facts ();
  void add_prefetching ();
  tree build ();

private:
  void set (unsigned word, tree value);
  void set (unsigned word, unsigned HOST_WIDE_INT value);
  void set_text (unsigned word, const char *text);
  /* Append COUNT records of WORDS each, which the word at POINTER points to
     and the one before counts.  Return the index of the first.  */
  unsigned add_table (unsigned pointer, unsigned count, unsigned words);
  template <typename record>
  void add_plain_table (unsigned pointer, const vec<record> &records);

  pipeline_layout &m_layout;
  auto_vec<tree> m_words;
  /* The words that hold the index of another, and are to point to it.  */
  auto_vec<unsigned> m_links;
};

void
descriptor::set (unsigned word, tree value)
{
  m_words[word] = fold_convert (ptr_type_node, value);
}

void
descriptor::set (unsigned word, unsigned HOST_WIDE_INT value)
{
  set (word, size_int (value));
}

void
descriptor::set_text (unsigned word, const char *text)
{
  set (word, build_string_literal (strlen (text) + 1, text));
}

unsigned
descriptor::add_table (unsigned pointer, unsigned count, unsigned words)
{
  const unsigned first = m_words.length ();
  m_words.safe_grow_cleared (first + count * words);
  set (pointer - 1, count);
  if (count)
    {
      set (pointer, first);
      m_links.safe_push (pointer);
    }
  return first;
}

template <typename record>
void
descriptor::add_plain_table (unsigned pointer, const vec<record> &records)
{
  unsigned word = add_table (pointer, records.length (), WORDS (record));
  for (const record &each : records)
    {
      uintptr_t fields[WORDS (record)];
      memcpy (fields, &each, sizeof fields);
      for (const uintptr_t field : fields)
        set (word++, field);
    }
}

void
descriptor::add_stages ()
{
  const plan &chosen = m_layout.loop.plan;
  unsigned record = add_table (WORD (dswp_loop, stages), chosen.stage_count,
                               WORDS (dswp_stage));
  tree function = NULL_TREE;
  for (unsigned stage = 0; stage < chosen.stage_count;
       stage++, record += WORDS (dswp_stage))
    {
      const unsigned *bounds = &m_layout.state_bounds[stage];
      function = outline_stage (m_layout, stage);
      set (record + WORD (dswp_stage, run), build_fold_addr_expr (function));
      set (record + WORD (dswp_stage, flags), stage_flags (m_layout, stage));
      set (record + WORD (dswp_stage, state_offset), bounds[0]);
      set (record + WORD (dswp_stage, state_size), bounds[1] - bounds[0]);
    }
  /* A single stage that cannot stop may serve as the whole body.  */
  if (!m_layout.loop.is_pinned && !m_layout.loop.steps
      && (chosen.stage_count > 1 || chosen.tentative_stages
          || favours_vectors (m_layout, 0) || walks_in_parallel (m_layout)))
    function = outline_stage (m_layout, whole_stage);
  set (WORD (dswp_loop, whole), build_fold_addr_expr (function));
  set (WORD (dswp_loop, tentative_stages), chosen.tentative_stages);
}

void
descriptor::add_channels ()
{
  auto_vec<dswp_channel> channels;
  for (const unsigned number : m_layout.channels)
    {
      const node &carried = m_layout.loop.graph.nodes[number];
      channels.safe_push ({ carried.size, (carried.flags & NODE_INNER) != 0 });
    }
  if (m_layout.has_snapshot ())
    channels.safe_push (
        { snapshot_stride (m_layout.loop.copy.variable), false });
  add_plain_table (WORD (dswp_loop, channels), channels);
}

void
descriptor::add_guard ()
{
  add_plain_table (WORD (dswp_loop, footprints), m_layout.guard.footprints);
  add_plain_table (WORD (dswp_loop, checks), m_layout.guard.checks);
}

void
descriptor::add_facts ()
{
  const candidate &loop = m_layout.loop;
  set_text (WORD (dswp_loop, name), loop.name.c_str ());
  set_text (WORD (dswp_loop, function), function_name (cfun));
  set (WORD (dswp_loop, site),
       build_fold_addr_expr (
           publish (make_static ("dswp_site", word_array (DSWP_SITE_WORDS)))));
  set (WORD (dswp_loop, strategy), strategy_of (loop));
  set (WORD (dswp_loop, is_forced), options.force);
  set (WORD (dswp_loop, is_on_trial), loop.is_on_trial && !loop.yields ());
  set (WORD (dswp_loop, has_exact_trips), loop.has_exact_trips ());
  set (WORD (dswp_loop, is_all_or_nothing), loop.assumes_invariance);
  set (WORD (dswp_loop, has_deep_stack), loop.is_deep);
  set (WORD (dswp_loop, claims),
       loop.claim != NO_INDEX && loop.plan.remedy_used[loop.claim]);
  set (WORD (dswp_loop, shares_gate), gate_is_shared ());
  set (WORD (dswp_loop, libc.allocates), loop.allocates);
  set (WORD (dswp_loop, libc.formats), loop.formats);
  set (WORD (dswp_loop, libc.draws), draws (loop));
  set (WORD (dswp_loop, cycles),
       MIN (loop.plan.sequential_cycles, most_cycles));
  set (WORD (dswp_loop, fixed_block),
       loop.is_pinned ? pinned_block (m_layout) : loop.block_size);
  if (loop.count.exit)
    set (WORD (dswp_loop, counted_exit),
         loop.body.exit_number (loop.count.exit));
}

void
descriptor::add_prefetching ()
{
  const candidate &loop = m_layout.loop;
  gimple *link = loop.sight.walk.link;
  set (WORD (dswp_loop, prefetch.scattered_lines),
       MIN (scattered_lines (loop, loop.body.loop), most_cycles));
  set (WORD (dswp_loop, prefetch.looks_ahead),
       can_look_ahead (m_layout, whole_stage));
  if (keeps_trail (m_layout, whole_stage))
    set (WORD (dswp_loop, prefetch.trail_stride),
         loop.sight.walk.pointees.length ());
  set (WORD (dswp_loop, prefetch.walks_in_parallel),
       walks_in_parallel (m_layout));
  set (WORD (dswp_loop, prefetch.walks_chains),
       link && loop.body.is_inner (gimple_bb (link)));
  set (WORD (dswp_loop, prefetch.yields), loop.yields ());
}

tree
descriptor::build ()
{
  tree variable = make_static ("dswp_loop", word_array (m_words.length ()));
  for (const unsigned link : m_links)
    set (link, fold_build_pointer_plus_hwi (build_fold_addr_expr (variable),
                                            tree_to_uhwi (m_words[link])
                                                * word_bytes ()));
  vec<constructor_elt, va_gc> *elements = nullptr;
  for (tree word : m_words)
    CONSTRUCTOR_APPEND_ELT (elements, NULL_TREE,
                            word ? word : null_pointer_node);
  tree contents = build_constructor (TREE_TYPE (variable), elements);
  TREE_STATIC (contents) = TREE_READONLY (variable) = true;
  DECL_INITIAL (variable) = contents;
  return publish_with_parent (variable);
}

}

tree
make_descriptor (pipeline_layout &layout)
{
  descriptor words (layout);
  words.add_stages ();
  words.add_channels ();
  words.add_guard ();
  words.add_facts ();
  words.add_prefetching ();
  return words.build ();
}

/* Threads that shared a gate would fight over its cache line.  But in a shared
   library, finding a thread's own would take a call.  */
bool
gate_is_shared ()
{
  return flag_shlib || !targetm.have_tls;
}

tree
make_gate ()
{
  tree gate = make_static ("dswp_gate", sizetype);
  if (!gate_is_shared ())
    set_decl_tls_model (gate, TLS_MODEL_LOCAL_EXEC);
  return publish (gate);
}

}
