/* Asking Linux about CPUs, quotas, limits and load.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/system/resources.h"
#include "runtime/system/lines.h"
#include "runtime/system/settings.h"
#include "runtime/system/wait.h"
#include <stdio.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

/* The program may need nearly all that its limit allows, so a share is one
   part in this.  */
constexpr int MEMORY_SHARE = 256;
constexpr int SMALLEST_CACHE = 512 << 10;

/* Where a version of cgroups keeps a group's quota of time, and its period. */
struct hierarchy
{
  const char *root, *quota_file, *period_file;
  unsigned period_field;
};

static const struct hierarchy version_1
    = { "/sys/fs/cgroup/cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us", 0 };
static const struct hierarchy version_2
    = { "/sys/fs/cgroup", "cpu.max", "cpu.max", 1 };

static int64_t
read_setting (const char *root, const char *group, const char *file,
              unsigned field)
{
  char path[2 * LINE_SIZE];
  snprintf (path, sizeof path, "%s%s/%s", root, group, file);
  return dswp_read_field (path, "", field, 0);
}

/* CPUS, lowered to the whole ones that GROUP and those above it are granted.
 */
static unsigned
apply_quotas (unsigned cpus, const struct hierarchy *version, char *group)
{
  for (char *end = strchr (group, '\0'); end; end = strrchr (group, '/'))
    {
      *end = '\0';
      const int64_t quota
          = read_setting (version->root, group, version->quota_file, 0);
      const int64_t period
          = quota ? read_setting (version->root, group, version->period_file,
                                  version->period_field)
                  : 0;
      if (period)
        cpus = MIN (cpus, MAX (quota / period, 1));
    }
  return cpus;
}

unsigned
dswp_get_affinity (struct cpus *mask)
{
  if (sched_getaffinity (0, sizeof *mask, mask->sets) != 0)
    CPU_ZERO_S (sizeof *mask, mask->sets);
  return CPU_COUNT_S (sizeof *mask, mask->sets);
}

unsigned
dswp_threads_allowed (void)
{
  const struct settings *settings = dswp_settings ();
  if (settings->threads)
    return settings->threads;
  const unsigned cpus = dswp_get_affinity (&(struct cpus){});
  return MIN (MAX (cpus, 1), settings->openmp_threads);
}

unsigned
dswp_threads_affordable (void)
{
  unsigned cpus = dswp_threads_allowed ();
  if (dswp_settings ()->threads)
    return cpus;
  struct lines groups;
  dswp_lines_open (&groups, "/proc/self/cgroup");
  /* A line reads "NUMBER:CONTROLLERS:GROUP", with none for version 2.  */
  for (char *line; (line = dswp_lines_next (&groups));)
    {
      strsep (&line, ":");
      for (char *controllers = strsep (&line, ":"); line && controllers;)
        {
          const char *name = strsep (&controllers, ",");
          if (!*name || !strcmp (name, "cpu"))
            cpus = apply_quotas (cpus, *name ? &version_1 : &version_2, line);
        }
    }
  dswp_lines_close (&groups);
  return cpus;
}

size_t
dswp_soft_limit (int resource)
{
  struct rlimit limit;
  return getrlimit (resource, &limit) == 0 ? limit.rlim_cur : SIZE_MAX;
}

size_t
dswp_memory_share (void)
{
  const size_t all = dswp_soft_limit (RLIMIT_AS);
  const size_t data = dswp_soft_limit (RLIMIT_DATA);
  return MIN (all, data) == SIZE_MAX ? SIZE_MAX
                                     : MIN (all, data) / MEMORY_SHARE;
}

size_t
dswp_cache_lines (void)
{
  /* Asking can take a hypervisor's help.  Relaxed: all get the same answer. */
  static atomic_size_t known;
  size_t lines = load_relaxed (&known);
  if (!lines)
    {
      const long bytes = sysconf (_SC_LEVEL2_CACHE_SIZE);
      lines = MAX (bytes, SMALLEST_CACHE) / CACHE_LINE;
      store_relaxed (&known, lines);
    }
  return lines;
}

bool
dswp_machine_is_busy (unsigned ours)
{
  /* Asking uses the locale, so workers must find this known.  Relaxed: their
     creation orders it.  */
  static atomic_long online;
  if (!load_relaxed (&online))
    store_relaxed (&online, sysconf (_SC_NPROCESSORS_ONLN));
  /* The fourth field is the number of runnable threads.  */
  const long others = dswp_read_field ("/proc/loadavg", "", 3, 0) - ours;
  return others > 0 && others + 1 >= load_relaxed (&online);
}
