/* Creating and ending threads.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/team/worker.h"
#include "runtime/system/clock.h"
#include <link.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>

/* The unusable memory below a stack.  This is a multiple of any page size.  */
constexpr size_t GUARD_BYTES = 64 << 10;
/* A joined thread is looked for this often, and for at most so long, since
   its number may be another's by then.  */
static const struct timespec nap = { .tv_nsec = 20L * MICROSECOND };
constexpr int LONGEST_EXIT = SECOND;

/* The thread-local storage that glibc takes out of every stack.  */
static size_t storage_size;

static int
add_storage (struct dl_phdr_info *object, size_t, void *)
{
  for (size_t index = 0; index < object->dlpi_phnum; index++)
    if (object->dlpi_phdr[index].p_type == PT_TLS)
      storage_size += object->dlpi_phdr[index].p_memsz;
  return 0;
}

[[gnu::constructor]] static void
measure_storage (void)
{
  dl_iterate_phdr (add_storage, nullptr);
}

struct detour
dswp_detour_plan (int cpu, unsigned ours)
{
  struct detour detour;
  detour.is_planned = !dswp_machine_is_busy (ours) && cpu >= 0
                      && dswp_get_affinity (&detour.usual) > 1;
  if (detour.is_planned)
    {
      detour.narrow = detour.usual;
      CPU_CLR_S (cpu, sizeof detour.narrow, detour.narrow.sets);
    }
  return detour;
}

void
dswp_detour_begin (const struct detour *detour)
{
  if (detour->is_planned)
    sched_setaffinity (0, sizeof detour->narrow, detour->narrow.sets);
}

void
dswp_detour_end (const struct detour *detour)
{
  struct cpus mask;
  if (detour->is_planned && dswp_get_affinity (&mask)
      && !memcmp (&mask, &detour->narrow, sizeof mask))
    sched_setaffinity (0, sizeof detour->usual, detour->usual.sets);
}

static void *
run_thread (void *argument)
{
  struct worker *self = argument;
  self->id = gettid ();
  dswp_detour_end (&self->detour);
  self->run (self);
  return nullptr;
}

bool
dswp_worker_start (struct worker *thread, size_t stack_size)
{
  const size_t bytes = roundup (stack_size + storage_size, GUARD_BYTES);
  thread->stack = (struct room){};
  if (!dswp_room_reserve (&thread->stack, GUARD_BYTES + bytes))
    return false;
  /* A huge page would have to be cleared before the thread could start.  */
  madvise (thread->stack.start, thread->stack.bytes, MADV_NOHUGEPAGE);
  pthread_attr_t attributes;
  pthread_attr_init (&attributes);
  if (thread->detour.is_planned)
    pthread_attr_setaffinity_np (&attributes, sizeof thread->detour.narrow,
                                 thread->detour.narrow.sets);
  const bool is_created
      = !mprotect (thread->stack.start, GUARD_BYTES, PROT_NONE)
        && !pthread_attr_setstack (&attributes,
                                   thread->stack.start + GUARD_BYTES, bytes)
        && !pthread_create (&thread->handle, &attributes, run_thread, thread);
  pthread_attr_destroy (&attributes);
  if (!is_created)
    dswp_room_free (&thread->stack);
  return is_created;
}

void
dswp_worker_join (struct worker *thread)
{
  pthread_join (thread->handle, nullptr);
  dswp_room_free (&thread->stack);
}

/* A join ends while the thread is still on its way out, and its number goes
   just before its place in the process does.  */
void
dswp_worker_outlive (const struct worker *thread)
{
  const nanoseconds deadline = dswp_now () + LONGEST_EXIT;
  for (bool exists = true; exists && dswp_now () < deadline;
       nanosleep (&nap, nullptr))
    exists = tgkill (getpid (), thread->id, 0) == 0;
}
