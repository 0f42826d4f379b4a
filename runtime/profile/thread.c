/* The records of threads and functions.  They last until exit; a new thread
   takes over the record of one that has ended, and adds to its counts.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/profile/thread.h"
#include <pthread.h>
#include <string.h>

thread_local struct thread *dswp_thread;

/* This guards additions to the two lists, whose heads are stored with release
   for readers that take no lock.  */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic (struct thread *) threads;
static _Atomic (struct description *) descriptions;
static struct arena texts;
static uint32_t point_count = 1;
static pthread_key_t end_of_thread;

const struct thread *
dswp_threads (void)
{
  return atomic_load_explicit (&threads, memory_order_acquire);
}

const struct description *
dswp_descriptions (void)
{
  return atomic_load_explicit (&descriptions, memory_order_acquire);
}

static void
give_up_record (void *record)
{
  struct thread *thread = record;
  dswp_thread = nullptr;
  dswp_leave (thread, 0);
  /* Pairs with the exchange in find_record.  */
  atomic_store_explicit (&thread->is_taken, false, memory_order_release);
}

static void
take_lock (void)
{
  pthread_mutex_lock (&lock);
}

static void
drop_lock (void)
{
  pthread_mutex_unlock (&lock);
}

/* What has been counted so far is the parent's to report.  */
static void
begin_child_process (void)
{
  struct thread *thread = dswp_thread;
  store_relaxed (&threads, thread);
  if (thread)
    {
      thread->next = nullptr;
      for (uint32_t point = 0; point < point_count; point++)
        {
          struct counters *counters = &thread->counters[point];
          counters->entries = counters->iterations = counters->span = 0;
          counters->ticks = counters->active ? -thread->ticks : 0;
        }
      for (unsigned index = 0; index < thread->fact_count; index++)
        thread->facts[index].count = thread->facts[index].iterations = 0;
    }
  drop_lock ();
}

static void
start_process (void)
{
  pthread_key_create (&end_of_thread, give_up_record);
  pthread_atfork (take_lock, drop_lock, begin_child_process);
  dswp_prepare_to_save ();
}

static struct thread *
find_record (void)
{
  struct thread *first = load_relaxed (&threads);
  for (struct thread *thread = first; thread; thread = thread->next)
    if (!atomic_exchange_explicit (&thread->is_taken, true,
                                   memory_order_acquire))
      return thread;
  struct thread *thread = dswp_reserve (sizeof *thread);
  if (!thread)
    return nullptr;
  thread->next = first;
  thread->now = thread->counters[0].active = 1;
  atomic_init (&thread->is_taken, true);
  atomic_store_explicit (&threads, thread, memory_order_release);
  return thread;
}

void
dswp_thread_start (void)
{
  /* Libc may call the program's own malloc, which is watched too.  */
  static thread_local bool has_tried
      __attribute__ ((tls_model ("initial-exec")));
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (has_tried)
    return;
  has_tried = true;
  pthread_once (&once, start_process);
  take_lock ();
  struct thread *thread = find_record ();
  drop_lock ();
  pthread_setspecific (end_of_thread, thread);
  dswp_thread = thread;
}

uint32_t
dswp_describe (const char *text, uintptr_t count)
{
  const size_t size = strlen (text) + 1;
  take_lock ();
  struct description *function
      = count < MOST_POINTS - point_count
            ? dswp_arena_take (&texts, sizeof *function + size)
            : nullptr;
  if (function)
    {
      function->next = load_relaxed (&descriptions);
      function->first = point_count;
      function->count = count;
      memcpy (function->text, text, size);
      point_count += count;
      atomic_store_explicit (&descriptions, function, memory_order_release);
    }
  drop_lock ();
  return function ? function->first : 0;
}

struct fact *
dswp_find_fact (struct thread *thread, const struct fact_key *key)
{
  const uint32_t factor = 0x9e3779b1;
  const uint32_t hash
      = (((key->from * factor + key->to) * factor + key->region) * factor
         + key->from_child + key->to_child + key->variable)
        * factor;
  struct fact **link
      = &thread->buckets[hash / (UINT32_MAX / FACT_BUCKETS + 1)];
  while (*link && !dswp_same_key (&(*link)->key, key))
    link = &(*link)->next;
  if (*link)
    return *link;

  const unsigned count = load_relaxed (&thread->fact_count);
  /* The last one is spare, and is never reported.  */
  if (count == MOST_FACTS - 1)
    {
      thread->is_cut_short = true;
      return &thread->facts[count];
    }
  thread->facts[count].key = *key;
  /* Pairs with the load in save.c.  */
  atomic_store_explicit (&thread->fact_count, count + 1, memory_order_release);
  return *link = &thread->facts[count];
}
