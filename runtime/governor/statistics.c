/* Keeping statistics, and writing them as YAML at exit.  They live in memory
   of their own, since a loop's library may be unloaded before then.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/statistics.h"
#include "runtime/system/atomics.h"
#include "runtime/system/memory.h"
#include "runtime/system/settings.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

constexpr int FORMAT_VERSION = 1;

struct record
{
  _Atomic (struct record *) next;
  struct statistics counters;
  /* The loop's name and then its function's, each ended by a null.  */
  char names[];
};

/* The records, in the order of first entry.  */
static _Atomic (struct record *) first_record;
static _Atomic (struct record *) *end_of_records = &first_record;

/* It stands alone, so it is relaxed.  */
static atomic_bool is_finished;

static const char *const decision_names[] = {
  [DECISION_MEASURING] = "measuring",
  [DECISION_PIPELINED] = "pipelined",
  [DECISION_TOO_SHORT] = "too-short",
  [DECISION_NO_GAIN] = "no-gain",
  [DECISION_BUSY] = "machine-busy",
  [DECISION_NO_WORKERS] = "no-workers",
  [DECISION_GUARD_FAILED] = "guard-failed",
  [DECISION_ROW_TOO_LONG] = "row-too-long",
  [DECISION_TRAPS_ENABLED] = "traps-enabled",
  [DECISION_PREFETCH_ONLY] = "prefetch-only",
};

static const char *const prefetching_names[] = {
  [PREFETCHING_NONE] = "none",
  [PREFETCHING_AHEAD] = "ahead",
  [PREFETCHING_RECORDING] = "recording",
  [PREFETCHING_TRAIL] = "trail",
};

struct statistics *
dswp_statistics_new (const struct dswp_loop *loop, unsigned stage_count)
{
  static struct statistics unread;
  if (!*dswp_settings ()->statistics_path)
    return &unread;

  const size_t name_size = strlen (loop->name) + 1;
  const size_t function_size = strlen (loop->function) + 1;
  struct record *record
      = dswp_map (sizeof *record + name_size + function_size);
  if (!record)
    return &unread;
  memcpy (mempcpy (record->names, loop->name, name_size), loop->function,
          function_size);
  record->counters.stage_count = stage_count;
  /* Pairs with the loads in dswp_statistics_write.  */
  atomic_store_explicit (end_of_records, record, memory_order_release);
  end_of_records = &record->next;
  return &record->counters;
}

/* Write TEXT as a double-quoted scalar, after LEAD.  */
static void
write_text (FILE *file, const char *lead, const char *text)
{
  fprintf (file, "%s: \"", lead);
  for (const unsigned char *at = (const unsigned char *)text; *at; at++)
    if (*at < ' ' || *at == '\177' || *at == '"' || *at == '\\')
      fprintf (file, "\\x%02x", *at);
    else
      fputc (*at, file);
  fputs ("\"\n", file);
}

static void
write_count (FILE *file, const char *key, uint64_t count)
{
  fprintf (file, "    %s: %" PRIu64 "\n", key, count);
}

static void
write_record (FILE *file, const struct record *record)
{
  const struct statistics *counters = &record->counters;
  write_text (file, "  - name", record->names);
  write_text (file, "    function", strchr (record->names, '\0') + 1);
  fprintf (file, "    decision: %s\n", decision_names[counters->decision]);
  write_count (file, "entries", counters->entries);
  write_count (file, "declined_entries", counters->declined_entries);
  write_count (file, "failed_guards", counters->failed_guards);
  write_count (file, "sequential_iterations", counters->sequential.iterations);
  write_count (file, "sequential_ns", counters->sequential.time);
  write_count (file, "pipelined_iterations", counters->pipelined.iterations);
  write_count (file, "pipelined_ns", counters->pipelined.time);
  write_count (file, "guard_ns", counters->guard_time);
  write_count (file, "total_ns",
               counters->sequential.time + counters->pipelined.time
                   + counters->guard_time);
  fputs ("    stage_ns: [", file);
  for (unsigned stage = 0; stage < counters->stage_count; stage++)
    fprintf (file, "%s%" PRId64, stage ? ", " : "",
             counters->stage_times[stage]);
  fputs ("]\n", file);
  write_count (file, "threads", counters->threads);
  write_count (file, "block_size", counters->block_size);
  write_count (file, "blocks", counters->blocks);
  write_count (file, "worker_blocks", counters->worker_blocks);
  write_count (file, "stops", counters->stops);
  fprintf (file, "    prefetching: %s\n",
           prefetching_names[counters->prefetching]);
  write_count (file, "foretold_addresses", counters->foretold);
  write_count (file, "trail_bytes", counters->trail_bytes);
}

/* Open PATTERN, with the process's number in place of its first "%p".  */
static FILE *
create_file (const char *pattern)
{
  char path[2 * PATH_MAX];
  const char *mark = strstr (pattern, "%p");
  if (mark)
    snprintf (path, sizeof path, "%.*s%d%s", (int)(mark - pattern), pattern,
              getpid (), mark + 2);
  return fopen (mark ? path : pattern, "we");
}

/* The low priority makes this run after the program's own destructors, in a
   static link too.  */
[[gnu::destructor (101)]] void
dswp_statistics_write (void)
{
  const char *path = dswp_settings ()->statistics_path;
  FILE *file
      = *path && !load_relaxed (&is_finished) ? create_file (path) : nullptr;
  if (!file)
    return;
  const struct record *record
      = atomic_load_explicit (&first_record, memory_order_acquire);
  fprintf (file, "version: %d\nloops:%s\n", FORMAT_VERSION,
           record ? "" : " []");
  for (; record;
       record = atomic_load_explicit (&record->next, memory_order_acquire))
    write_record (file, record);
  fclose (file);
}

void
dswp_statistics_finish (void)
{
  store_relaxed (&is_finished, true);
}
