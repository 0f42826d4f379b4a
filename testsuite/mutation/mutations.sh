# Ways to break exactness.  Each is
#
#   mutation NAME TESTS FILE SCRIPT [SYMPTOM]
#
# where SCRIPT is for sed -E, and TESTS, an argument for runtest, must then see
# a wrong result, or fail with the pattern SYMPTOM.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash

# Print a script that makes STATEMENT the first of FUNCTION.
begin ()
{
  echo "/^$1 \\(/,/^\\{/ s/^\\{/{ ${2//&/\\&};/"
}

# Print a script for graph.c that drops the edges for which CONDITION holds.
drop_edges ()
{
  begin graph_add_edge "if ($1) return 0"
}

# Print a script for graph.c that takes FLAGS from every node.
drop_flags ()
{
  begin graph_add_node "node.flags &= ~($1)"
}

graph=policy/library/graph/graph.c
block=runtime/pipeline/block.c
guard=runtime/guard/guard.c

# What the graph says.

# Without these two, a stage lacks its operands and GCC's verifier objects.
mutation no-data-edges run.exp=list-sum.c $graph \
  "$(drop_edges 'edge.kind == EDGE_DATA')" 'build failed'
mutation no-carried-data-edges run.exp=chained-recurrences.c $graph \
  "$(drop_edges 'edge.kind == EDGE_DATA && edge.carried')" 'build failed'
mutation no-control-edges run.exp=conditional-store.c $graph \
  "$(drop_edges 'edge.kind == EDGE_CONTROL')"
mutation no-carried-memory-edges run.exp=guarded-scan.c $graph \
  "$(drop_edges 'edge.kind == EDGE_MEMORY && edge.carried')"
mutation no-same-iteration-memory-edges run.exp=store-feeds-load.c $graph \
  "$(drop_edges 'edge.kind == EDGE_MEMORY && !edge.carried')"
mutation no-possible-edges run.exp=watched-gather.c $graph \
  "$(drop_edges edge.possible)"
mutation no-together-edges run.exp=fused-products.c $graph \
  "$(drop_edges 'edge.kind == EDGE_TOGETHER')" 'loop pipelined'
mutation nothing-traps 'hazards.exp=*-past-exit.c' $graph \
  "$(drop_flags NODE_MAY_TRAP)"
mutation nothing-hangs run.exp=endless-work-past-exit.c $graph \
  "$(drop_flags NODE_MAY_HANG)"
mutation nothing-on-caller hazards.exp=thread-local-in-pure-callee.c $graph \
  "$(drop_flags NODE_ON_CALLER)"

# What the plan says.

mutation no-commit-point run.exp=late-exit.c policy/library/plan/plan.c \
  "$(begin plan_stopping_stages 'return 0')"

# What the runtime does.

mutation sum-in-any-order run.exp=list-sum.c runtime/pipeline/queue.c \
  's/DSWP_STAGE_ORDERED/0/'
mutation state-not-restored run.exp=late-exit.c $block \
  "$(begin dswp_block_restore return)"
mutation stopped-block-not-redone run.exp=sum-through-nest.c \
  runtime/governor/entry.c \
  "$(begin recover 'entry->done += result->stopped_iterations; return')"
mutation errno-lost run.exp=libm-errno.c $block \
  's/effects.error = error/effects.error = DSWP_NO_ERROR/'
mutation first-errno-wins run.exp=libm-errno.c runtime/pipeline/scheduler.c \
  's/buffer->effects.error != /result->effects.error == /'
mutation flags-lost run.exp=libm-errno.c $block \
  's/effects.exceptions \|= /effects.exceptions \&= /'
mutation rounding-mode-lost hazards.exp=rounding-mode-between-runs.c $block \
  '/fesetmode/d'
mutation traps-ignored run.exp=floating-trap-past-exit.c \
  runtime/system/process.c "$(begin dswp_traps_are_enabled 'return false')"
mutation errno-of-last-stage-wins run.exp=errno-in-two-stages.c $block \
  's/index >= buffer->effects.error_index/true/'
mutation errno-of-first-stage-wins run.exp=errno-in-two-stages.c $block \
  's/index >= (buffer->effects.error_index)/index > \1/'
mutation locale-lost run.exp=thread-locale.c $block '/uselocale .job/d'
mutation last-scratch-not-kept run.exp=scratch-area.c $block \
  "$(begin choose_scratch 'dswp_scratch_lend (block, thread); return')"
mutation stretch-overrun run.exp=distant-dependence.c \
  runtime/governor/entry.c 's/done, entry->guarded/done, entry->trips/'
mutation steps-not-shifted run.exp=in-place-steps.c \
  runtime/strategies/wavefront.c 's/block->stage \* grid->lag/0/'

# What the guard says.

mutation no-guard run.exp=guarded-scan.c $guard "$(begin keep_apart return)"
mutation guard-ignores-shift run.exp=guarded-scan.c runtime/guard/span.c \
  "$(begin keep_to_slices 'return true')"
mutation lag-too-small run.exp=in-place-steps.c runtime/guard/span.c \
  's/\(width - 1\) \/ step/& - 1/'
mutation rows-not-compared run.exp=row-pointers.c runtime/guard/rows.c \
  "$(begin dswp_rows_compare return)"
mutation rows-always-rise run.exp=index-table.c runtime/guard/footprint.c \
  '/is_rising &=/d'
mutation no-cover-check run.exp=scratch-partly-filled.c $guard \
  "$(begin is_covered 'return true')"
mutation no-readable-check run.exp=search-runs-ahead.c $guard \
  "$(begin is_readable 'return true')"
mutation any-stream-is-plain run.exp=stream-into-memory.c \
  runtime/guard/libc.c "$(begin dswp_is_plain_stream 'return true')"
mutation any-streams-are-apart run.exp=stream-filter.c runtime/guard/libc.c \
  "$(begin dswp_streams_are_apart 'return true')"

# What the generated code does.

mutation no-watch run.exp=watched-gather.c plugin/remedies/watch.cc \
  's/stage_frame::stop_if \(code/if (false) &/'
mutation claim-always-granted run.exp=claimed-payload.c \
  runtime/pipeline/claim.c "$(begin DSWP_claim_1 'return 1')"
# The array is stored to in place, ahead of the commit point.
mutation restorable-not-restored run.exp=restorable-stack.c \
  plugin/remedies/restorable.cc 's/plan\.state_variables\.push_back \(/if (false) &/'
mutation no-overflow-check run.exp=sum-through-nest.c plugin/outline/channels.cc \
  's/stage_frame::stop_if \(/if (false) &/'
mutation table-not-guarded run.exp=rewritten-table.c plugin/planning/guard.cc \
  's/threats\.emplace_back \(/if (false) &/'
mutation invariance-unchecked run.exp=bounds-in-memory.c \
  plugin/remedies/invariance.cc "$(begin invariance::prepare 'return {}')"
mutation snapshot-not-taken run.exp=refilled-buffer.c plugin/remedies/snapshot.cc \
  "$(begin snapshot::precede return)"
mutation deep-subtree-skipped run.exp=recursive-walk.c \
  plugin/recursion/twin.cc '/call_original \(deep\)/d'
mutation counted-walk-is-distinct run.exp=walk-round-ring.c \
  plugin/remedies/walk.cc "$(begin ends_by_node_alone 'return true')"
mutation rand-in-any-order run.exp=rand-feeds-work.c plugin/analysis/libc.cc \
  's/if \(traits & DRAWS\)/if (false)/'
mutation reduction-from-zero run.exp=integer-reductions.c \
  plugin/remedies/reduction.cc 's/BIT_AND_EXPR \? -1 : 0/BIT_AND_EXPR ? 0 : 0/'
# The total is read as the block begins, and written as it ends.
mutation reduction-not-atomic run.exp=integer-reductions.c \
  plugin/outline/block-loop.cc "$(begin block_loop::merge \
    'tree type = TREE_TYPE (value); \
     tree slot = m_frame.context_slot ( \
       m_frame.outlined.context.state (part.phi), type); \
     tree old = m_frame.entry.load (unshare_expr (slot), type); \
     code.store (slot, code.value (build2 (PLUS_EXPR, type, old, value))); \
     return')"
mutation watch-forgets-its-group run.exp=watched-shared-index.c \
  plugin/remedies/watch.cc 's/stage_frame::stop_if \(doubt/if (false) &/'
mutation index-read-past-array scripts.exp=valgrind.sh \
  plugin/outline/prefetch.cc 's/if \(last\)/if (false)/' 'ended with'
mutation products-not-fused run.exp=fused-products.c plugin/fusing/repeat.cc \
  "$(begin fuse 'return true')"
mutation nothing-vetoed hazards.exp=fused-in-branches.c \
  plugin/fusing/repeat.cc "$(begin fusing_check::agrees 'return true')"
mutation rotation-from-the-start run.exp=rotated-terms.c \
  plugin/outline/statements.cc 's/WORD \(dswp_block, first\)/WORD (dswp_block, count)/'
