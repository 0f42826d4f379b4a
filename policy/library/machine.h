/* The machine model: every estimate of a time or of a cache, for a present-day
   out-of-order core.  It only has to rank plans and to rule out hopeless
   loops; the governor measures the rest.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

/* The core.  */

enum operation
{
  /* A phi or a copy.  */
  OPERATION_MOVE,
  OPERATION_INTEGER,
  OPERATION_MULTIPLY,
  OPERATION_DIVIDE,
  OPERATION_FLOAT,
  OPERATION_FLOAT_DIVIDE,
  OPERATION_LOAD,
  OPERATION_STORE,
  OPERATION_BRANCH,
  /* A function of libm, such as log.  */
  OPERATION_MATH,
  /* A call, without the callee's own work.  */
  OPERATION_CALL,
  OPERATION_COUNT
};

struct operation_cost
{
  /* Until its result is ready, which is what it costs on a recurrence.  */
  double latency;
  /* What it costs where its neighbours overlap with it.  */
  double issue;
};

extern const struct operation_cost operation_costs[OPERATION_COUNT];

constexpr double cycle_nanoseconds = 0.3;
/* The work that it has in hand at once.  */
constexpr double core_window_cycles = 64;
/* How much faster a stage is in vectors, which hold two doubles at least.  */
constexpr double vector_gain = 1.7;
constexpr double copied_bytes_per_cycle = 32;

/* Caches and memory.  */

constexpr int cache_line_bytes = 64;
/* No page is smaller.  */
constexpr int page_bytes = 4096;
/* A variable of at most so many bytes stays in the cache, and so does a table
   with so many bits in its index.  */
constexpr long cached_variable_bytes = 256 << 10;
constexpr unsigned cached_index_bits = 16;
/* Filling more arrays at once than a cache has ways undoes VECTOR_GAIN.  */
constexpr unsigned most_dense_inputs = 8;
constexpr double miss_cycles = 400;
constexpr double most_misses_in_flight = 16;
/* The work that the core looks through for further misses.  */
constexpr double miss_lookahead_cycles = 80;
/* The share of gathers, over all programs, that is taken to miss.  */
constexpr double gather_miss_share = 0.05;
/* What one core gets from memory at consecutive addresses.  Loads that are
   further apart than the step are no stream.  */
constexpr double streamed_bytes_per_cycle = 5;
constexpr long widest_stream_step_bytes = 256;
/* An index is read so far ahead that about this many lines are on their way,
   but by no more than so many bytes.  */
constexpr double prefetched_lines_in_flight = 48;
constexpr double farthest_index_bytes = 256;

/* Guesses at what the compiler cannot see.  */

/* How often a loop goes round if it counts, and if it searches; and the most
   that is assumed of an inner loop that gathers.  */
constexpr double assumed_trips = 32;
constexpr double assumed_search_trips = 6;
constexpr double most_gather_trips = 8;
/* How many calls one call of a recursive function leads to.  */
constexpr double assumed_recursions = 32;
/* A function whose body is out of sight.  */
constexpr double unseen_call_cycles = 100;
constexpr double quick_libc_call_cycles = 20;
constexpr double slow_libc_call_cycles = 200;
/* A step of an iterator through one of libstdc++'s trees.  */
constexpr double tree_step_cycles = 15;
/* An iteration that is neither light nor heavy.  */
constexpr double typical_iteration_cycles = 30;

/* What a pipeline adds.  */

/* To share out one entry of a loop.  */
constexpr double shared_entry_cycles = 5000;
/* To write, or to read, one value of an array or of a stream.  */
constexpr double array_value_cycles = 0.8;
constexpr double stream_value_cycles = 1.8;
/* What the scheduler costs a stage, spread over the iterations of a block.  */
constexpr double scheduling_share = 0.004;
/* A watch is an addition, a comparison and a branch.  A claim is a call, and a
   cache line that is likely to be in another core.  */
constexpr double watch_cycles = 0.6;
constexpr double claim_cycles = 60;
/* For a guard to read one row or one index, and to sort that among the others.
 */
constexpr double inspected_row_cycles = 4;
constexpr double inspected_index_cycles = 8;
constexpr double sorted_index_cycles = 300;
/* The work of a block whose size is fixed when it is compiled.  */
constexpr double fixed_block_cycles = 50000;

/* The least work that repays it.  */

/* An iteration with less is mostly waiting for memory.  */
constexpr double fewest_iteration_cycles = 10;
/* An entry with less cannot repay a hand-off, even if its loads miss.  */
constexpr double fewest_entry_cycles = 4000;
/* A loop that can never make this many is not worth its code.  */
constexpr double fewest_total_cycles = 20000;
/* Nor is one whose iteration takes less than the base, plus so many for each
   statement, and for each stage or footprint, that would be added to the
   program.  The most are always enough.  */
constexpr double code_growth_base_cycles = 8;
constexpr double code_growth_statement_cycles = 0.25;
constexpr double code_growth_part_cycles = 1.5;
constexpr double code_growth_most_cycles = 28;
/* The explicit stack of a recursive walk costs tens of cycles at each node. */
constexpr double fewest_walk_node_cycles = 150;
/* A basic block with less gets no profiling hook just to account for it.  */
constexpr double fewest_profiled_cycles = 1;
/* For advice: of an iteration outside its recurrences; of an iteration of a
   declined loop, to be worth a rewrite; and of one run of a task.  */
constexpr double fewest_parallel_cycles = 20;
constexpr double fewest_rewrite_cycles = 30;
constexpr double fewest_task_cycles = 20000;
