/* The entry point.  It takes the team's lease if it can, and sees to it that
   neither that nor a walk outlasts the loop.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/entry.h"
#include "runtime/intercept.h"
#include "runtime/system/process.h"
#include "runtime/team/team.h"
#include <errno.h>

/* glibc runs these handlers when longjmp or cancellation passes their frame.
   It exports them, but no longer declares them.  */
void _pthread_cleanup_push (struct _pthread_cleanup_buffer *buffer,
                            void (*handler) (void *), void *argument);
void _pthread_cleanup_pop (struct _pthread_cleanup_buffer *buffer,
                           int execute);

/* The weight to turn away after finding the team taken, or a filter.  */
constexpr int SKIP_WHEN_TAKEN = 1024;

/* A signal handler has jumped out of the loop of ARGUMENT, an entry, or the
   thread is cancelled: the workers must leave the caller's frame before it is
   gone.  */
static void
abandon (void *argument)
{
  const struct entry *entry = argument;
  if (dswp_team_is_ours ())
    {
      dswp_pipeline_abandon ();
      dswp_team_release ();
    }
  if (entry->walk)
    dswp_walk_abandon (entry->walk);
}

/* Deal with ENTRY, and return the gate.  The clean-up handler spans the whole
   lease, so that no jump can leave it taken.  */
static uintptr_t
run_entry (struct entry *entry)
{
  struct _pthread_cleanup_buffer cleanup;
  struct walk walk;
  uintptr_t gate = SKIP_WHEN_TAKEN;
  if (dswp_team_is_ours () || !dswp_may_call_system ())
    return gate;
  _pthread_cleanup_push (&cleanup, abandon, entry);
  if (dswp_team_lease ())
    {
      gate = dswp_admit (entry, &walk);
      dswp_team_release ();
    }
  else if (dswp_admit_without_team (entry, &walk))
    gate = 0;
  _pthread_cleanup_pop (&cleanup, false);
  return gate;
}

/* The builtin that writes GATE escapes this check.
   NOLINTBEGIN(readability-non-const-parameter) */
uintptr_t
DSWP_run_2 (const struct dswp_loop *loop, void *context, uintptr_t trips,
            uintptr_t *gate)
{
  struct entry entry = { .loop = loop,
                         .strategy = dswp_strategy_of (loop),
                         .context = context,
                         .trips = trips,
                         .error = errno };
  const uintptr_t new_gate = run_entry (&entry);
  /* The form of a mandatory loop must not depend on who has the team.  */
  if (entry.strategy->is_mandatory && !entry.site && !dswp_traps_are_enabled ()
      && dswp_passes_guard (&entry))
    dswp_run_alone (&entry, trips);
  /* In a shared library threads share the gate.  It is only a hint, and stays
     open for the loops that must always come here.  */
  if (!entry.strategy->is_mandatory && !loop->is_forced)
    __atomic_store_n (gate, new_gate, __ATOMIC_RELAXED);
  errno = entry.error;
  return entry.exit;
}
/* NOLINTEND(readability-non-const-parameter) */
