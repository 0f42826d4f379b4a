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

graph=policy/graph/graph.c
block=runtime/pipeline/block.c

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
  "$(drop_edges 'edge.kind == EDGE_TOGETHER')"
mutation nothing-traps 'hazards.exp=*-past-exit.c' $graph \
  "$(drop_flags NODE_MAY_TRAP)"
mutation nothing-hangs run.exp=endless-work-past-exit.c $graph \
  "$(drop_flags NODE_MAY_HANG)"
mutation nothing-on-caller hazards.exp=thread-local-in-pure-callee.c $graph \
  "$(drop_flags NODE_ON_CALLER)"

# What the plan says.

mutation no-commit-point run.exp=late-exit.c policy/plan/plan.c \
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
  's/residue.error = errno/residue.error = 0/'
mutation first-errno-wins run.exp=libm-errno.c runtime/pipeline/scheduler.c \
  's/if \(buffer->residue.error\)/if (!result->residue.error)/'
mutation flags-lost run.exp=libm-errno.c $block \
  's/residue.exceptions \|= /residue.exceptions \&= /'
mutation rounding-mode-lost hazards.exp=rounding-mode-between-runs.c $block \
  '/fesetmode/d'
mutation traps-ignored run.exp=floating-trap-past-exit.c runtime/run.c \
  "$(begin traps_are_enabled 'return false')"
mutation no-guard run.exp=guarded-scan.c runtime/guard.c \
  "$(begin hulls_are_apart 'return true')"
mutation guard-ignores-shift run.exp=guarded-scan.c runtime/guard.c \
  "$(begin keep_to_slices 'return true')"

# What the generated code does.

mutation no-watch run.exp=watched-gather.c plugin/remedies/watch.cc \
  's/frame\.stop_if \(/if (false) &/'
mutation no-overflow-check run.exp=sum-through-nest.c plugin/emit/channels.cc \
  's/m_frame\.stop_if \(/if (false) &/'
