/* Reading the environment.  A malformed value is ignored in silence, because
   a message would change the program's output.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/system/settings.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

constexpr int MEBIBYTE = 1 << 20;
/* In mebibytes.  */
constexpr int DEFAULT_TRAIL_LIMIT = 256;

static struct settings settings;

/* The number in the variable NAME if it is not negative, or else FALLBACK. One
   of the characters in SEPARATORS may end it.  */
static unsigned long
number_or (unsigned long fallback, const char *name, const char *separators)
{
  const char *text = getenv (name);
  if (!text)
    return fallback;
  char *end;
  const long value = strtol (text, &end, 10);
  const bool is_number = end != text && value >= 0 && value < LONG_MAX;
  while (*end && strchr (" \t\r\n", *end))
    end++;
  return is_number && strchr (separators, *end) ? (unsigned long)value
                                                : fallback;
}

/* The positive number in the variable NAME, or else FALLBACK.  */
static unsigned
thread_count (unsigned fallback, const char *name, const char *separators)
{
  const unsigned long count = number_or (0, name, separators);
  return count ? MIN (count, MAX_THREADS) : fallback;
}

/* Resolve DSWP_STATS now, since the program may change directory.  */
static void
read_statistics_path (void)
{
  const char *path = secure_getenv ("DSWP_STATS");
  char *resolved = settings.statistics_path;
  *resolved = '\0';
  if (!path || !*path || (*path != '/' && !getcwd (resolved, PATH_MAX)))
    return;
  const size_t used = strlen (resolved);
  const int added
      = snprintf (resolved + used, PATH_MAX - used, used ? "/%s" : "%s", path);
  if (used + added >= PATH_MAX)
    *resolved = '\0';
}

[[gnu::constructor (101)]] static void
read_settings (void)
{
  const int saved_errno = errno;
  const unsigned wanted = thread_count (MAX_THREADS, "OMP_NUM_THREADS", ",");
  const unsigned limit = thread_count (MAX_THREADS, "OMP_THREAD_LIMIT", "");
  settings.openmp_threads = MIN (wanted, limit);
  settings.threads = thread_count (0, "DSWP_THREADS", "");
  settings.block = number_or (0, "DSWP_BLOCK", "");
  const uint64_t mebibytes
      = number_or (DEFAULT_TRAIL_LIMIT, "DSWP_TRAIL_LIMIT", "");
  settings.trail_limit = MIN (mebibytes, UINT32_MAX) * MEBIBYTE;
  settings.trusts_filter = number_or (0, "DSWP_TRUST_FILTER", "");
  const char *const preloaded = getenv ("LD_PRELOAD");
  settings.is_under_valgrind = preloaded && strstr (preloaded, "/vgpreload_");
  read_statistics_path ();
  errno = saved_errno;
}

/* Only a constructor can get here before ours, so there is no race.  And
   pthread_once would make a system call, which a filter may forbid.  */
const struct settings *
dswp_settings (void)
{
  if (!settings.openmp_threads)
    read_settings ();
  return &settings;
}
