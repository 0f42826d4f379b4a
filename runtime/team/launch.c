/* Team start-up.  The team is libgomp's, but a private thread hosts it: that
   leaves the program's own teams alone, and survives fork.

   libgomp is loaded on the host, and only if there are members to add, since
   loading it can print and can bind the loading thread.  The members are plain
   pthreads where libgomp cannot serve: in a static library, with a stack
   larger than the default, or when the environment would steer it.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/team/launch.h"
#include "runtime/system/settings.h"
#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>

typedef void gomp_parallel_function (void (*) (void *), void *, unsigned,
                                     unsigned);

/* Whether this thread is a host.  */
static thread_local bool is_host;

/* The thread-local storage that glibc takes out of every stack.  */
static size_t storage_size;

static int
add_storage (struct dl_phdr_info *object, size_t size, void *unused)
{
  (void)size, (void)unused;
  for (size_t index = 0; index < object->dlpi_phnum; index++)
    if (object->dlpi_phdr[index].p_type == PT_TLS)
      storage_size += object->dlpi_phdr[index].p_memsz;
  return 0;
}

__attribute__ ((constructor)) static void
measure_storage (void)
{
  dl_iterate_phdr (add_storage, nullptr);
}

static size_t
full_stack_size (const struct launch *launch)
{
  return launch->stack_size + storage_size;
}

/* Create THREAD, on CPUS unless that is null.  */
static bool
create_thread (pthread_t *thread, size_t stack_size, const cpu_set_t *cpus,
               void *(*run) (void *), void *argument)
{
  pthread_attr_t attributes;
  pthread_attr_init (&attributes);
  if (cpus)
    pthread_attr_setaffinity_np (&attributes, sizeof *cpus, cpus);
  const bool created
      = pthread_attr_setstacksize (&attributes, stack_size) == 0
        && pthread_create (thread, &attributes, run, argument) == 0;
  pthread_attr_destroy (&attributes);
  return created;
}

/* Create up to WANTED THREADS, and return their number.  */
static unsigned
create_threads (pthread_t *threads, unsigned wanted, size_t stack_size,
                void *(*run) (void *), void *argument)
{
  unsigned count = 0;
  while (
      count < wanted
      && create_thread (&threads[count], stack_size, nullptr, run, argument))
    count++;
  return count;
}

static void
join_threads (const pthread_t *threads, unsigned count)
{
  for (unsigned index = 0; index < count; index++)
    pthread_join (threads[index], nullptr);
}

static void
run_member (void *argument)
{
  const struct launch *launch = argument;
  if (is_host)
    launch->started ();
  launch->member ();
}

static void *
run_pthread_member (void *launch)
{
  run_member (launch);
  return nullptr;
}

static void *
wait_for_mutex (void *mutex)
{
  pthread_mutex_lock (mutex);
  pthread_mutex_unlock (mutex);
  return nullptr;
}

/* Whether WANTED more threads can exist at once.  libgomp would exit the
   process on finding that they cannot.  */
static bool
threads_are_possible (unsigned wanted, size_t stack_size)
{
  pthread_t threads[MAX_THREADS];
  pthread_mutex_t hold = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock (&hold);
  const unsigned count
      = create_threads (threads, wanted, stack_size, wait_for_mutex, &hold);
  pthread_mutex_unlock (&hold);
  join_threads (threads, count);
  return count == wanted;
}

static size_t
default_stack_size (void)
{
  pthread_attr_t attributes;
  size_t size;
  pthread_attr_init (&attributes);
  pthread_attr_getstacksize (&attributes, &size);
  pthread_attr_destroy (&attributes);
  return size;
}

static gomp_parallel_function *
load_libgomp (void)
{
  gomp_parallel_function *parallel = nullptr;
#ifdef PIC
  /* This stays set in a child that was forked with libgomp half loaded.  It is
     relaxed, since only one host lives at a time.  */
  static atomic_bool loading;
  if (atomic_exchange_explicit (&loading, true, memory_order_relaxed))
    return nullptr;
  void *library = dlopen ("libgomp.so.1", RTLD_NOW | RTLD_NODELETE);
  if (library)
    *(void **)&parallel = dlsym (library, "GOMP_parallel");
  atomic_store_explicit (&loading, false, memory_order_relaxed);
#endif
  return parallel;
}

/* Run LAUNCH as a libgomp team, and return whether that was possible.  The
   probe asks for twice the threads, since a joined thread still counts against
   the limit for a moment.  */
static bool
run_libgomp_team (struct launch *launch)
{
  const size_t stack_size = default_stack_size ();
  if (launch->members == 1 || launch->members > MAX_THREADS / 2
      || !launch->use_libgomp || full_stack_size (launch) > stack_size)
    return false;
  gomp_parallel_function *parallel = load_libgomp ();
  if (!parallel
      || !threads_are_possible (2 * (launch->members - 1), stack_size))
    return false;
  parallel (run_member, launch, launch->members, 0);
  return true;
}

static void
run_pthread_team (struct launch *launch)
{
  pthread_t threads[MAX_THREADS];
  const unsigned count
      = create_threads (threads, launch->members - 1, full_stack_size (launch),
                        run_pthread_member, launch);
  run_member (launch);
  join_threads (threads, count);
}

static void *
run_host (void *argument)
{
  struct launch *launch = argument;
  dswp_detour_end (&launch->detour);
  is_host = true;
  if (!run_libgomp_team (launch))
    run_pthread_team (launch);
  return nullptr;
}

bool
dswp_launch (struct launch *launch, pthread_t *host)
{
  const struct detour *detour = &launch->detour;
  return create_thread (host, full_stack_size (launch),
                        detour->is_planned ? &detour->narrow : nullptr,
                        run_host, launch);
}
