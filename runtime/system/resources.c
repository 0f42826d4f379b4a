/* Asking Linux about CPUs, quotas, limits and load.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/system/resources.h"
#include "runtime/system/settings.h"
#include "runtime/system/wait.h"
#include <fcntl.h>
#include <fenv.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

/* Room for the small files under /proc and /sys, and for their names.  */
constexpr int TEXT_SIZE = 1024;
/* Under a lower limit on memory, the workers' stacks might take what the
   program needs later.  */
constexpr int AMPLE_MEMORY = 1 << 30;
constexpr int SMALLEST_CACHE = 512 << 10;

#define CGROUP_ROOT "/sys/fs/cgroup"

/* Read the start of the file PATH into TEXT, which is empty on failure.  The
   system calls are raw because libc's are cancellation points.  */
static void
read_text (const char *path, char text[TEXT_SIZE])
{
  const long file = syscall (SYS_openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
  long length = 0;
  if (file >= 0)
    {
      length = syscall (SYS_read, file, text, TEXT_SIZE - 1);
      syscall (SYS_close, file);
    }
  text[MAX (length, 0)] = '\0';
}

/* The whole CPUs that the decimal numbers QUOTA and PERIOD grant.  */
static unsigned
granted_cpus (const char *quota, const char *period)
{
  const long time = strtol (quota, nullptr, 10);
  const long per = strtol (period, nullptr, 10);
  return time > 0 && per > 0 ? MIN (MAX (time / per, 1), MAX_THREADS)
                             : MAX_THREADS;
}

static unsigned
cgroup_v1_cpus (void)
{
  char quota[TEXT_SIZE];
  char period[TEXT_SIZE];
  read_text (CGROUP_ROOT "/cpu/cpu.cfs_quota_us", quota);
  read_text (CGROUP_ROOT "/cpu/cpu.cfs_period_us", period);
  return granted_cpus (quota, period);
}

/* The lowest quota of our group and of those above it.  */
static unsigned
cgroup_v2_cpus (void)
{
  char groups[TEXT_SIZE];
  read_text ("/proc/self/cgroup", groups);
  char *group = strstr (groups, "0::/");
  if (!group)
    return MAX_THREADS;
  group = strchr (group, '/');

  unsigned cpus = MAX_THREADS;
  for (char *end = strchrnul (group, '\n'); end; end = strrchr (group, '/'))
    {
      char path[2 * TEXT_SIZE];
      char limit[TEXT_SIZE];
      *end = '\0';
      snprintf (path, sizeof path, CGROUP_ROOT "%s/cpu.max", group);
      read_text (path, limit);
      const unsigned granted = granted_cpus (limit, strchrnul (limit, ' '));
      cpus = MIN (cpus, granted);
    }
  return cpus;
}

static rlim_t
soft_limit (int resource)
{
  struct rlimit limit;
  return getrlimit (resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

bool
dswp_memory_is_tight (void)
{
  return soft_limit (RLIMIT_AS) < AMPLE_MEMORY
         || soft_limit (RLIMIT_DATA) < AMPLE_MEMORY;
}

size_t
dswp_cache_lines (void)
{
  /* Asking can take a hypervisor's help.  Relaxed: all get the same answer. */
  static atomic_size_t known;
  size_t lines = atomic_load_explicit (&known, memory_order_relaxed);
  if (!lines)
    {
      const long bytes = sysconf (_SC_LEVEL2_CACHE_SIZE);
      lines = MAX (bytes, SMALLEST_CACHE) / CACHE_LINE;
      atomic_store_explicit (&known, lines, memory_order_relaxed);
    }
  return lines;
}

unsigned
dswp_threads_allowed (void)
{
  const struct settings *settings = dswp_settings ();
  if (settings->threads)
    return settings->threads;
  cpu_set_t mask;
  const unsigned cpus
      = sched_getaffinity (0, sizeof mask, &mask) == 0 ? CPU_COUNT (&mask) : 1;
  return MIN (cpus, settings->openmp_threads ? settings->openmp_threads
                                             : MAX_THREADS);
}

unsigned
dswp_threads_affordable (void)
{
  const unsigned allowed = dswp_threads_allowed ();
  if (dswp_settings ()->threads)
    return allowed;
  if (dswp_memory_is_tight ())
    return 1;
  const unsigned old_quota = cgroup_v1_cpus ();
  const unsigned new_quota = cgroup_v2_cpus ();
  return MIN (allowed, MIN (old_quota, new_quota));
}

bool
dswp_machine_is_busy (unsigned ours)
{
  /* The fourth field is "runnable/existing".  */
  char load[TEXT_SIZE];
  read_text ("/proc/loadavg", load);
  *strchrnul (load, '/') = '\0';
  const char *runnable = strrchr (load, ' ');
  if (!runnable)
    return false;
  const long others = strtol (runnable, nullptr, 10) - (long)ours;
  return others > 0 && others + 1 >= sysconf (_SC_NPROCESSORS_ONLN);
}

size_t
dswp_caller_stack_size (void)
{
  /* The main thread's limit can change; another thread's cannot.  */
  static thread_local size_t fixed_size;
  if (fixed_size)
    return fixed_size;
  if (gettid () == getpid ())
    return soft_limit (RLIMIT_STACK);

  pthread_attr_t attributes;
  if (pthread_getattr_np (pthread_self (), &attributes) != 0)
    return SIZE_MAX;
  pthread_attr_getstacksize (&attributes, &fixed_size);
  pthread_attr_destroy (&attributes);
  return fixed_size;
}

bool
dswp_maybe_in_signal_handler (void)
{
  /* A signal is blocked while its handler runs.  */
  sigset_t blocked;
  pthread_sigmask (SIG_BLOCK, nullptr, &blocked);
  for (int number = 1; number < NSIG; number++)
    {
      struct sigaction action;
      if (sigismember (&blocked, number) == 1
          && sigaction (number, nullptr, &action) == 0
          && action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN)
        return true;
    }
  return false;
}

bool
dswp_traps_are_enabled (void)
{
#ifdef __SSE__
  /* fegetexcept asks only the x87 unit.  */
  if (_MM_GET_EXCEPTION_MASK () != _MM_MASK_MASK)
    return true;
#endif
  return fegetexcept () > 0;
}
