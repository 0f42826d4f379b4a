/* DSWP_THREADS, DSWP_BLOCK and DSWP_STATS, well formed and not.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/scenario.h"
#include <string.h>
#include <unistd.h>

constexpr int REPORT_SIZE = 4096;
constexpr int SETTING_SIZE = 256;

static void
thread_count_is_obeyed (void)
{
  const unsigned long threads = number_in ("WANTED");
  EXPECT (workers_take_part () == (threads > 1));
  EXPECT (living_threads () == threads);
}

static const char *const thread_counts[]
    = { "WANTED=1;DSWP_THREADS=1",
        "WANTED=2;DSWP_THREADS=2",
        "WANTED=3;DSWP_THREADS= 3 ",
        "WANTED=8;DSWP_THREADS=8",
        "WANTED=3;DSWP_THREADS=3;OMP_NUM_THREADS=1",
        "WANTED=3;DSWP_THREADS=3;OMP_NUM_THREADS=junk;OMP_PROC_BIND=true",
        "WANTED=2;OMP_NUM_THREADS=2,4",
        nullptr };

static void
openmp_limits_are_obeyed (void)
{
  struct sample sample;
  sample_init (&sample, USUAL, LOOP_EXACT_TRIPS);
  EXPECT (
      expect_exact (&sample, (struct input){ .trips = LONG_TRIPS }).declined);
}

static const char *const openmp_limits[]
    = { "OMP_NUM_THREADS=1", "OMP_NUM_THREADS=4;OMP_THREAD_LIMIT=1", nullptr };

static void
block_size_is_obeyed (void)
{
  const unsigned long size = number_in ("DSWP_BLOCK");
  EXPECT (expect_exact_forced (USUAL, (struct input){ .trips = USUAL_TRIPS })
              .stage_runs
          == STAGES * ((USUAL_TRIPS + size - 1) / size));
}

static const char *const block_sizes[]
    = { "DSWP_BLOCK=1", "DSWP_BLOCK=33", "DSWP_BLOCK=4000000000", nullptr };

/* The defaults give a forced loop a worker, and several blocks.  */
static void
defaults_hold (void)
{
  const struct conduct conduct
      = expect_exact_forced (USUAL, (struct input){ .trips = USUAL_TRIPS });
  EXPECT (conduct.worker_runs > 0);
  EXPECT (conduct.stage_runs > STAGES
          && conduct.stage_runs < STAGES * USUAL_TRIPS);
}

static const char *const malformed[]
    = { "DSWP_THREADS=;DSWP_BLOCK=;DSWP_STATS=",
        "DSWP_THREADS=0;DSWP_BLOCK=0;DSWP_STATS=/",
        "DSWP_THREADS=-1;DSWP_BLOCK=-1;DSWP_STATS=/dev/null/report",
        "DSWP_THREADS=1x;DSWP_BLOCK=1x;DSWP_STATS=/dev/full",
        "DSWP_THREADS=1.5;DSWP_BLOCK=1 1",
        "DSWP_THREADS=99999999999999999999;DSWP_BLOCK=99999999999999999999",
        nullptr };

/* Two entries, with five blocks and one stop in all.  */
static void
reported_program (void)
{
  struct sample sample;
  sample_init (&sample, STOPPING, LOOP_FORCED);
  expect_exact (&sample, (struct input){ .trips = 30 });
  expect_exact (&sample, (struct input){ .trips = 30, .late_exit = 25 });
  EXPECT (chdir ("/") == 0);
}

static void
idle_program (void)
{
}

/* What DSWP_STATS, as a relative path, gets from PROGRAM with THREADS.  */
static const char *
report_of (const char *program, unsigned threads)
{
  static char report[REPORT_SIZE];
  char directory[] = "/tmp/dswp-statistics-XXXXXX";
  char environment[SETTING_SIZE];
  snprintf (environment, sizeof environment,
            "DSWP_STATS=report;DSWP_BLOCK=10;DSWP_THREADS=%u", threads);
  EXPECT (mkdtemp (directory) && chdir (directory) == 0);
  EXPECT (scenario_passes (program, environment));
  FILE *file = fopen ("report", "r");
  EXPECT (file);
  report[fread (report, 1, sizeof report - 1, file)] = '\0';
  fclose (file);
  EXPECT (unlink ("report") == 0 && rmdir (directory) == 0);
  return report;
}

static void
statistics_tell_what_happened (void)
{
  static const char *const lines[]
      = { "version: 1\nloops:\n  - name: \"sample.c:1\"\n",
          " function: \"say \\x22when\\x22\"\n",
          " decision: pipelined\n",
          " entries: 2\n",
          " threads: 3\n",
          " block_size: 10\n",
          " blocks: 5\n",
          " stage_ns: [",
          " stops: 1\n" };
  const char *report = report_of ("reported_program", 3);
  for (size_t index = 0; index < LENGTH (lines); index++)
    EXPECT (strstr (report, lines[index]));
  EXPECT (!strstr (report, " worker_blocks: 0\n"));
  EXPECT (strstr (report_of ("reported_program", 1), " worker_blocks: 0\n"));
  EXPECT (strcmp (report_of ("idle_program", 2), "version: 1\nloops: []\n")
          == 0);
}

const struct scenario scenarios[] = {
  SCENARIO (thread_count_is_obeyed, thread_counts),
  SCENARIO (openmp_limits_are_obeyed, openmp_limits),
  SCENARIO (block_size_is_obeyed, block_sizes),
  SCENARIO (defaults_hold, malformed),
  SCENARIO (statistics_tell_what_happened, with_defaults),
  SCENARIO (reported_program, nullptr),
  SCENARIO (idle_program, nullptr),
  { 0 },
};
