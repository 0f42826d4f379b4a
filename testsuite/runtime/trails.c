/* Trails, on made-up addresses.  That they never crash shows that no address
   is loaded from.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "runtime/prefetch/walk.h"
#include "testsuite/runtime/support/scenario.h"
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

constexpr int NODES = 60000;
/* More than a limit of one MiB has room for.  */
constexpr int MANY_NODES = 300000;
constexpr int NODE_BYTES = 64;
constexpr int MOST_BYTES_PER_NODE = 8;
constexpr int MEBIBYTE = 1 << 20;
constexpr int EDIT_PERIOD = 100;
/* A prefetch is in time if its node comes within so many.  */
constexpr int HORIZON = 128;
constexpr int WALKERS = 4;
constexpr int ROUNDS = 6;
constexpr int PERCENT = 100;
constexpr int MOST = 90;
constexpr int NEARLY_ALL = 99;

struct structure
{
  uintptr_t *nodes;
  size_t count;
};

/* ThreadSanitizer does not see memory move, so this stands in for mremap.  */
void *move_mapping (void *old, size_t old_size,
                    size_t size) __asm__ ("__wrap_mremap");

void *
move_mapping (void *old, size_t old_size, size_t size)
{
  void *moved = mmap (nullptr, size, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  EXPECT (moved != MAP_FAILED);
  memcpy (moved, old, old_size);
  munmap (old, old_size);
  return moved;
}

static void
swap (uintptr_t *one, uintptr_t *other)
{
  const uintptr_t kept = *one;
  *one = *other;
  *other = kept;
}

/* Shuffle the nodes of LIST from FIRST on.  */
static void
shuffle (struct structure list, size_t first, unsigned seed)
{
  for (size_t index = first + 1; index < list.count; index++)
    swap (&list.nodes[index],
          &list.nodes[first + rand_r (&seed) % (index - first + 1)]);
}

static struct structure
in_order (size_t count)
{
  const struct structure list = { calloc (count, sizeof (uintptr_t)), count };
  EXPECT (list.nodes);
  for (size_t index = 0; index < count; index++)
    list.nodes[index] = (index + 1) * NODE_BYTES;
  return list;
}

static struct structure
scattered (size_t count)
{
  const struct structure list = in_order (count);
  shuffle (list, 0, 1);
  return list;
}

static bool
comes_soon (struct structure list, size_t index, uintptr_t address)
{
  for (size_t later = index + 1; later < list.count && later < index + HORIZON;
       later++)
    if (list.nodes[later] == address)
      return true;
  return false;
}

/* Walk LIST as generated code would, in a loop with HISTORY.  Return
   the percentage of the nodes at which a later one was prefetched.  */
static size_t
walk_as (struct structure list, struct walk_history *history, bool is_forced)
{
  const struct dswp_loop loop
      = { .is_forced = is_forced, .prefetch.trail_stride = 1 };
  struct walk walk;
  struct dswp_window *window = &walk.window;
  size_t hits = 0;
  EXPECT (list.count > 0);
  dswp_walk_open (&walk, history, &loop, dswp_now ());
  for (size_t index = 0; index < list.count; index++)
    {
      uintptr_t *slot = &window->addresses[window->used++];
      hits += *slot != (uintptr_t)window && comes_soon (list, index, *slot);
      *slot = list.nodes[index];
      if (window->used == window->size)
        window->turn (window);
    }
  dswp_walk_close (&walk);
  return hits * PERCENT / list.count;
}

/* Likewise by force, in a loop of its own.  */
static size_t
walk (struct structure list)
{
  struct walk_history history = {};
  return walk_as (list, &history, true);
}

static void
another_loop_follows_the_trail (void)
{
  const struct structure list = scattered (NODES);
  EXPECT (walk (list) == 0);
  EXPECT (walk (list) >= NEARLY_ALL);
  EXPECT (dswp_track_bytes () <= (size_t)NODES * MOST_BYTES_PER_NODE);
  free (list.nodes);
}

/* Take out one node of LIST in each period, and add a new one elsewhere.  */
static void
edit (struct structure list, size_t round)
{
  for (size_t first = EDIT_PERIOD; first + EDIT_PERIOD < list.count;
       first += (size_t)2 * EDIT_PERIOD)
    {
      for (size_t index = first; index < first + EDIT_PERIOD; index++)
        swap (&list.nodes[index], &list.nodes[index + 1]);
      list.nodes[first + EDIT_PERIOD]
          = (round * list.count + first) * NODE_BYTES;
    }
}

static void
trail_is_mended_after_edits (void)
{
  const struct structure list = scattered (NODES);
  walk (list);
  for (size_t round = 1; round < ROUNDS; round++)
    {
      edit (list, round);
      EXPECT (walk (list) >= MOST);
    }
  EXPECT (walk (list) >= NEARLY_ALL);
  free (list.nodes);
}

static void
loop_finds_its_trail_from_a_new_head (void)
{
  const struct structure list = scattered (NODES);
  const size_t popped = NODES / PERCENT;
  struct walk_history history = {};
  walk_as (list, &history, true);
  EXPECT (walk_as ((struct structure){ list.nodes + popped, NODES - popped },
                   &history, true)
          >= MOST);
  free (list.nodes);
}

static void
trail_that_stops_paying_is_freed (void)
{
  const struct structure list = scattered (NODES);
  walk (list);
  EXPECT (dswp_track_bytes () > 0);
  for (unsigned round = 2; round < ROUNDS; round++)
    {
      shuffle (list, EDIT_PERIOD, round);
      EXPECT (walk (list) == 0);
    }
  EXPECT (dswp_track_bytes () == 0);
  free (list.nodes);
}

static void
small_or_ordered_structures_get_none (void)
{
  const struct structure lists[]
      = { scattered (EDIT_PERIOD), in_order (MANY_NODES) };
  for (size_t index = 0; index < sizeof lists / sizeof *lists; index++)
    {
      struct walk_history history = {};
      walk_as (lists[index], &history, 0);
      EXPECT (dswp_track_bytes () == 0);
      free (lists[index].nodes);
    }
}

static void
limit_cuts_the_trail_short (void)
{
  const struct structure list = scattered (MANY_NODES);
  const size_t limit = number_in ("DSWP_TRAIL_LIMIT") * MEBIBYTE;
  walk (list);
  EXPECT (dswp_track_bytes () == limit);
  EXPECT (walk (list) == limit / sizeof (mark) * PERCENT / MANY_NODES);
  free (list.nodes);
}

/* The nodes that a walk of LIST takes before it yields, if it claims to begin
   WAIT from now.  */
static size_t
walk_until_yielding (struct structure list, struct walk_history *history,
                     nanoseconds wait)
{
  const struct dswp_loop loop
      = { .prefetch = { .yields = true, .trail_stride = 1 } };
  struct walk walk;
  struct dswp_window *window = &walk.window;
  size_t index = 0;
  dswp_walk_open (&walk, history, &loop, dswp_now () + wait);
  walk.is_wary = true;
  for (; index < list.count && dswp_walk_window (&walk); index++)
    {
      window->addresses[window->used++] = list.nodes[index];
      if (window->used == window->size)
        window->turn (window);
    }
  dswp_walk_close (&walk);
  return index;
}

static void
yielding_walk_records_only_what_it_can_afford (void)
{
  const struct structure list = scattered (NODES);
  struct walk_history history = {};
  EXPECT (walk_until_yielding (list, &history, 0) == DSWP_WINDOW);
  EXPECT (atomic_load (&history.due) > 0);
  EXPECT (walk_until_yielding (list, &history, -SECOND) == DSWP_WINDOW);
  EXPECT (walk_until_yielding (list, &history, SECOND) > DSWP_WINDOW);
  free (list.nodes);
}

static struct walk_history shared_history;

static void *
walk_and_edit (void *unused)
{
  const struct structure list = scattered (NODES / WALKERS);
  for (size_t round = 1; round < ROUNDS; round++)
    {
      walk_as (list, &shared_history, true);
      edit (list, round);
    }
  free (list.nodes);
  return unused;
}

static void
threads_share_trails (void)
{
  pthread_t threads[WALKERS];
  for (size_t index = 0; index < WALKERS; index++)
    EXPECT (pthread_create (&threads[index], nullptr, walk_and_edit, nullptr)
            == 0);
  for (size_t index = 0; index < WALKERS; index++)
    EXPECT (pthread_join (threads[index], nullptr) == 0);
  const struct structure list = scattered (NODES / WALKERS);
  EXPECT (walk (list) > PERCENT / 2);
  free (list.nodes);
}

static const char *const with_limits[]
    = { "DSWP_TRAIL_LIMIT=0", "DSWP_TRAIL_LIMIT=1", nullptr };

const struct scenario scenarios[] = {
  SCENARIO (another_loop_follows_the_trail, with_defaults),
  SCENARIO (trail_is_mended_after_edits, with_defaults),
  SCENARIO (loop_finds_its_trail_from_a_new_head, with_defaults),
  SCENARIO (trail_that_stops_paying_is_freed, with_defaults),
  SCENARIO (small_or_ordered_structures_get_none, with_defaults),
  SCENARIO (limit_cuts_the_trail_short, with_limits),
  SCENARIO (yielding_walk_records_only_what_it_can_afford, with_defaults),
  SCENARIO (threads_share_trails, with_defaults),
  { 0 },
};
