/* The interface between the code that the plugin generates and libdswp.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1

   The plugin leaves a loop as it is and puts this in front of it:

       if (weight < gate)
         gate -= weight;
       else
         {
           context = { values that the loop reads };
           exit = DSWP_run_2 (&loop, &context, trips, &gate);
           if (exit != 0)
             take the loop's results from the context, and leave by EXIT;
         }
       the original loop;

   WEIGHT is the trip count where that is exact, and otherwise 1.  By setting
   GATE the runtime keeps short entries from calling it.

   So the runtime either declines an entry or runs it to its end, block by
   block.  A block goes through the stages, or through WHOLE, which is the
   entire loop body in one function.  The two can alternate freely, because
   both keep the state that crosses iterations in the context.

   Every field below is as wide as a pointer, which lets the plugin lay the
   records out as arrays of words.  Any change to them needs a new number in
   the name of the entry point, so that stale objects fail to link.  */

#pragma once

#include <stdint.h>

#define DSWP_RUN_NAME "DSWP_run_2"
#define DSWP_CLAIM_NAME "DSWP_claim_1"

/* The most stages, and channels between them, that a loop may have.  */
constexpr int DSWP_MAX_STAGES = 16;
constexpr int DSWP_MAX_CHANNELS = 64;
/* The most footprints in a loop's guard, loops around one access, tables of
   pointers on the way to it, and scratch areas.  */
constexpr int DSWP_MAX_FOOTPRINTS = 128;
constexpr int DSWP_MAX_DIMENSIONS = 4;
constexpr int DSWP_MAX_TABLES = 3;
constexpr int DSWP_MAX_SCRATCH = 8;
/* The words that the runtime may use to remember a loop, at first zero.  */
constexpr int DSWP_SITE_WORDS = 48;
/* The alignment of channels.  */
constexpr int DSWP_CHANNEL_ALIGNMENT = 64;
/* The most bytes that the channels of a pinned loop's block may need.  */
constexpr int DSWP_PINNED_BYTES = 8192;
/* The most addresses that a walk notes for one node, and in a window.  */
constexpr int DSWP_MAX_STRIDE = 3;
constexpr int DSWP_WINDOW = 96;

/* What errno holds in a stage until that sets it, which may be to 0.  */
constexpr int DSWP_NO_ERROR = -1;
/* The conversions that a loop may ask printf for.  */
#define DSWP_CONVERSIONS "%aAbBcCdeEfFgGiosSuxX"

/* The trip count of a loop that does not know its own.  */
#define DSWP_UNCOUNTED UINTPTR_MAX
/* A gate that lets no more entries through.  */
#define DSWP_SHUT UINTPTR_MAX

/* The part of a trail that a walk has in hand.  For each address that it
   visits, it prefetches the next of ADDRESSES and leaves its own in that
   place. When SIZE are used, it calls TURN.  */
struct dswp_window
{
  uintptr_t used;
  uintptr_t size;
  void (*turn) (struct dswp_window *window);
  uintptr_t addresses[DSWP_WINDOW];
};

/* A run of consecutive iterations.  */
struct dswp_block
{
  /* The number of its first iteration, counted from 0 at the loop's entry.  */
  uintptr_t first;
  /* Its iterations, at least 1.  Taking an exit lowers this, so that it ends
     with the iteration that left.  */
  uintptr_t count;
  /* The exit, counted from 1, by which its last iteration leaves the loop, or
     0.  The runtime sets it for the exit that the trip count predicts.  */
  uintptr_t exit;
  /* The number of the stage that has it.  */
  uintptr_t stage;
  /* How many values fit in a channel that is a stream.  */
  uintptr_t capacity;
  /* Where several stages may set errno, each moves it here at the end of an
     iteration, with that iteration's index in the block.  */
  uintptr_t error;
  uintptr_t error_index;
  /* Null unless the loop's walk is to use a trail.  */
  struct dswp_window *window;
  /* Nonzero if stages are to prefetch what they can see coming.  */
  uintptr_t looks_ahead;
  /* What a stage adds to the addresses in each scratch area.  */
  uintptr_t scratch[DSWP_MAX_SCRATCH];
  /* The values that stages pass on: one array for each channel.  */
  void *channels[DSWP_MAX_CHANNELS];
};

/* What became of a block in a stage.  Anything but DSWP_DONE is a stop: the
   block and all later ones are dropped, and WHOLE redoes the block.  */
enum dswp_outcome
{
  DSWP_DONE,
  /* A stream was full.  */
  DSWP_OVERFLOW,
  /* An exit was taken that earlier stages had run past.  */
  DSWP_LATE_EXIT,
  /* An access was about to fall in a footprint that it must keep out of.  */
  DSWP_CONFLICT
};

typedef enum dswp_outcome dswp_stage_function (void *context,
                                               struct dswp_block *block);

enum dswp_stage_flag
{
  /* It takes blocks one at a time, in order.  */
  DSWP_STAGE_ORDERED = 1,
  /* Only the calling thread may run it.  */
  DSWP_STAGE_ON_CALLER = 2,
  /* It may set errno.  */
  DSWP_STAGE_SETS_ERRNO = 4
};

struct dswp_stage
{
  dswp_stage_function *run;
  /* A set of enum dswp_stage_flag.  */
  uintptr_t flags;
  /* The bytes of the context that it carries from block to block.  */
  uintptr_t state_offset;
  uintptr_t state_size;
};

struct dswp_channel
{
  /* The size of one value.  */
  uintptr_t size;
  /* Zero if it holds a value per iteration.  Otherwise it is a stream, to
     which an inner loop appends.  */
  uintptr_t is_stream;
};

/* An inner loop's part in an address.  */
struct dswp_dimension
{
  intptr_t step;
  uintptr_t last_index;
};

/* The memory that one access touches, as it stands in the context.  */
struct dswp_extent
{
  /* Set by the runtime: the lowest address that the iterations in hand touch,
     and the bytes from there to the end of the highest.  */
  uintptr_t low;
  uintptr_t length;
  /* The first address, the bytes touched there, and the step from one
     iteration of the loop to the next.  */
  uintptr_t address;
  uintptr_t size;
  intptr_t step;
  struct dswp_dimension inner[];
};

struct dswp_footprint
{
  /* Where its extent stands in the context, and how many dimensions follow. */
  uintptr_t offset;
  uintptr_t inner_loops;
  /* 0, or 1 plus the index of a table: a footprint of pointers or indices,
     each of which, scaled, is added to this one's address.  */
  uintptr_t table;
  /* For a table: the factor for its entries, and whether they are signed.  */
  uintptr_t scale;
  uintptr_t is_signed;
  /* For a table, nonzero if the loop is sure to read all of it as it is.  */
  uintptr_t is_sure;
  /* 0, or the scratch area, counted from 1, that it is part of.  Each thread
     has a copy of that, and the last iteration uses the original.  */
  uintptr_t scratch;
};

enum dswp_check_kind
{
  /* FIRST and SECOND have no byte in common.  */
  DSWP_CHECK_APART,
  /* They have one only within an iteration.  */
  DSWP_CHECK_IN_STEP,
  /* FIRST, with the others that cover SECOND, holds all of SECOND.  */
  DSWP_CHECK_COVERS,
  /* Stages need the hull of FIRST.  */
  DSWP_CHECK_WATCHED,
  /* Loads from FIRST cannot fault.  */
  DSWP_CHECK_READABLE,
  /* FIRST is not errno, stdin or stdout.  */
  DSWP_CHECK_NOT_IN_LIBC,
  /* FIRST is a stream that shares no memory with the program.  Address 0 is
     the standard stream, but with a size of DSWP_ANY_STREAM it is all.  */
  DSWP_CHECK_INPUT,
  DSWP_CHECK_OUTPUT,
  /* The input FIRST is a regular file, and not the output SECOND.  */
  DSWP_CHECK_STREAMS_APART,
  /* FIRST and SECOND are apart, or meet only in nearby rows of a grid.  */
  DSWP_CHECK_LAGS
};

constexpr int DSWP_ANY_STREAM = 2;

/* What must be true of one or two footprints, given by index.  */
struct dswp_check
{
  uintptr_t first;
  uintptr_t second;
  /* An enum dswp_check_kind.  */
  uintptr_t kind;
};

/* How the runtime is to run a loop.  Each has a file in strategies/.  */
enum dswp_strategy
{
  /* Blocks go through the stages, or through WHOLE.  */
  DSWP_PIPELINE,
  /* The result may depend on the form and the block size, so every entry runs
     as stages, in blocks of FIXED_BLOCK.  Such a loop never stops.  */
  DSWP_FIXED_BLOCKS,
  /* Each iteration is the same time step over some rows, and the context
     begins with a struct dswp_wavefront.  WHOLE and the footprints are for the
     rows.  */
  DSWP_WAVEFRONT,
  /* There are no stages: WHOLE is there to prefetch.  */
  DSWP_PREFETCH_ONLY
};

struct dswp_wavefront
{
  uintptr_t rows;
  /* Set by the runtime: rows that are further apart than this never meet.  */
  uintptr_t lag;
};

/* What a loop calls that a program can replace or extend.  The guard fails if
   it has.  */
struct dswp_libc_use
{
  /* The families of malloc, printf and random.  */
  uintptr_t allocates;
  uintptr_t formats;
  uintptr_t draws;
};

/* How a loop can prefetch.  */
struct dswp_prefetch
{
  /* The scattered cache lines that one iteration is estimated to touch.  */
  uintptr_t scattered_lines;
  /* Whether it heeds LOOKS_AHEAD in a block.  */
  uintptr_t looks_ahead;
  /* How many addresses its walk puts in a window for each node, or 0.  */
  uintptr_t trail_stride;
  /* Whether that walk is in a parallel stage, so only WHOLE keeps a trail.  */
  uintptr_t walks_in_parallel;
  /* Whether each iteration walks a chain of its own, as in a hash table.  */
  uintptr_t walks_chains;
  /* Whether WHOLE, without a window, soon leaves the rest to faster code.  The
     time of an entry then says nothing about the next.  */
  uintptr_t yields;
};

/* A pipelined loop.  */
struct dswp_loop
{
  /* Its stable name, and the function that it ended up in.  */
  const char *name;
  const char *function;
  void *site;
  /* An enum dswp_strategy.  */
  uintptr_t strategy;
  /* For tests: always use the stages, and make workers take part.  */
  uintptr_t is_forced;
  /* For training: keep to the stages whatever their gain; but if only one
     thread is allowed, time WHOLE with no prefetching.  */
  uintptr_t is_on_trial;
  /* Whether it has one exit, which the trip count predicts.  */
  uintptr_t has_exact_trips;
  /* Whether not even WHOLE may run unless the guard holds for all iterations.
   */
  uintptr_t is_all_or_nothing;
  /* Whether no bound is known on the stack that it needs.  */
  uintptr_t has_deep_stack;
  /* Whether a stage calls DSWP_claim_1.  */
  uintptr_t claims;
  /* Whether all threads have one gate, and leave it alone if it is shut.  */
  uintptr_t shares_gate;
  struct dswp_libc_use libc;
  struct dswp_prefetch prefetch;
  /* The estimated cycles of one iteration.  */
  uintptr_t cycles;
  /* The iterations in a block, or 0 to leave that to the runtime.  */
  uintptr_t fixed_block;
  /* The exit that the trip count predicts, or 0.  */
  uintptr_t counted_exit;
  dswp_stage_function *whole;
  /* How many leading stages lie before the commit point.  They write only to
     their block and their state, and only they can stop.  */
  uintptr_t tentative_stages;
  uintptr_t stage_count;
  const struct dswp_stage *stages;
  uintptr_t channel_count;
  const struct dswp_channel *channels;
  uintptr_t footprint_count;
  const struct dswp_footprint *footprints;
  uintptr_t check_count;
  const struct dswp_check *checks;
};

/* Run LOOP, which makes at most TRIPS iterations, and return the exit that it
   took.  Or do nothing and return 0, to leave it to the original loop.  */
uintptr_t DSWP_run_2 (const struct dswp_loop *loop, void *context,
                      uintptr_t trips, uintptr_t *gate);

/* Claim ADDRESS for an iteration of BLOCK, until that has been through every
   stage.  Return 0 if it may be claimed already.  Only one stage of a loop, an
   ordered one, may call this.  */
uintptr_t DSWP_claim_1 (const struct dswp_block *block, uintptr_t address);
