/* What the runtime makes of machines that we do not have.  The linker's --wrap
   gives it made-up files and 2,048 CPUs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "runtime/system/process.h"
#include "runtime/system/resources.h"
#include "testsuite/runtime/support/scenario.h"
#include <limits.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

constexpr int POSSIBLE_CPUS = 2048;
constexpr int ALLOWED_CPUS = 24;

/* The name and then the text of each file, up to a null.  */
static const char *const *files;

typeof (sched_getaffinity) __wrap_sched_getaffinity;
long __real_syscall (long number, ...);
long __wrap_syscall (long number, long file, const char *text, long size);

int
__wrap_sched_getaffinity (pid_t, size_t size, cpu_set_t *mask)
{
  if (size < CPU_ALLOC_SIZE (POSSIBLE_CPUS))
    return -1;
  memset (mask, 0, size);
  memset ((char *)mask + (POSSIBLE_CPUS - ALLOWED_CPUS) / CHAR_BIT, UCHAR_MAX,
          ALLOWED_CPUS / CHAR_BIT);
  return 0;
}

long
__wrap_syscall (long number, long file, const char *text, long size)
{
  if (number != SYS_openat)
    return __real_syscall (number, file, text, size);
  for (const char *const *each = files; *each; each += 2)
    if (!strcmp (each[0], text))
      {
        const int made = memfd_create ("made-up", 0);
        EXPECT (pwrite (made, each[1], strlen (each[1]), 0) > 0);
        return made;
      }
  return -1;
}

#define FILES(...) ((const char *const[]){ __VA_ARGS__, nullptr })

static void
quotas_bind_from_any_level (void)
{
  files = FILES ("/proc/self/cgroup", "0::/\n");
  EXPECT (dswp_threads_affordable () == ALLOWED_CPUS);
  files
      = FILES ("/proc/self/cgroup", "0::/a/b\n", "/sys/fs/cgroup/a/b/cpu.max",
               "max 100000\n", "/sys/fs/cgroup/a/cpu.max", "550000 100000\n");
  EXPECT (dswp_threads_affordable () == 5);
  files = FILES ("/proc/self/cgroup", "3:cpuset:/c\n2:cpuacct,cpu:/a/b\n",
                 "/sys/fs/cgroup/cpu/c/cpu.cfs_quota_us", "100\n",
                 "/sys/fs/cgroup/cpu/c/cpu.cfs_period_us", "100\n",
                 "/sys/fs/cgroup/cpu/a/b/cpu.cfs_quota_us", "-1\n",
                 "/sys/fs/cgroup/cpu/a/b/cpu.cfs_period_us", "100\n",
                 "/sys/fs/cgroup/cpu/a/cpu.cfs_quota_us", "300\n",
                 "/sys/fs/cgroup/cpu/a/cpu.cfs_period_us", "100\n");
  EXPECT (dswp_threads_affordable () == 3);
}

static void
only_a_containers_filter_is_trusted (void)
{
  static const char one[] = "Seccomp:\t2\nSeccomp_filters:\t1\n";
  files = FILES ("/proc/thread-self/status", one, "/proc/1/status", one);
  dswp_look_for_filter ();
  EXPECT (!dswp_is_filtered ());
  files = FILES ("/proc/thread-self/status", "Seccomp_filters:\t2\n",
                 "/proc/1/status", one);
  dswp_look_for_filter ();
  EXPECT (dswp_is_filtered ());
}

const struct scenario scenarios[] = {
  SCENARIO (quotas_bind_from_any_level, with_defaults),
  SCENARIO (only_a_containers_filter_is_trusted, with_defaults),
  { 0 },
};
