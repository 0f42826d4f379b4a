/* dswp-report: where a program's parallelism is, and what blocks it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/show/show.h"
#include <argp.h>
#include <err.h>
#include <errno.h>
#include <sched.h>

constexpr int FEWEST_THREADS = 2;
constexpr int MOST_THREADS = 256;
constexpr int STATUS_USAGE = 2;
constexpr int KEY_FORCE = 256;

/* A loop is hot with this part of the time.  */
constexpr double hot_share = 0.01;

struct request
{
  report_writer *show;
  const char *output, *statistics;
  unsigned threads;
  bool lists_all, is_forced;
};

static const struct argp_option known_options[] = {
  { "format", 'f', "FORMAT", 0, "Write text (the default), json or html", 0 },
  { "output", 'o', "FILE", 0, "Write to FILE, not the standard output", 0 },
  { "stats", 's', "FILE", 0,
    "Show what happened in the run that wrote this DSWP_STATS file", 0 },
  { "threads", 't', "N", 0,
    "Estimate gains for N threads, not for this machine", 0 },
  { "all", 'a', nullptr, 0, "List every loop that ran, not only the hot ones",
    0 },
  { "force", KEY_FORCE, nullptr, 0, "Go on although a source file has changed",
    0 },
  { 0 }
};

static report_writer *
find_format (const char *name)
{
  return !strcmp (name, "text")   ? show_text
         : !strcmp (name, "json") ? show_json
         : !strcmp (name, "html") ? show_html
                                  : nullptr;
}

static unsigned
parse_threads (const char *text, const struct argp_state *state)
{
  char *end;
  const long count = strtol (text, &end, 10);
  if (*end || count < FEWEST_THREADS || count > MOST_THREADS)
    argp_error (state, "--threads takes a number from %d to %d, not '%s'",
                FEWEST_THREADS, MOST_THREADS, text);
  return count;
}

static error_t
parse_option (int key, char *value, struct argp_state *state)
{
  struct request *request = state->input;
  switch (key)
    {
    case 'f':
      request->show = find_format (value);
      if (!request->show)
        argp_error (state, "--format takes text, json or html, not '%s'",
                    value);
      return 0;
    case 'o':
      request->output = value;
      return 0;
    case 's':
      request->statistics = value;
      return 0;
    case 't':
      request->threads = parse_threads (value, state);
      return 0;
    case 'a':
      request->lists_all = true;
      return 0;
    case KEY_FORCE:
      request->is_forced = true;
      return 0;
    default:
      return ARGP_ERR_UNKNOWN;
    }
}

static unsigned
count_processors (void)
{
  cpu_set_t allowed;
  const int count = sched_getaffinity (0, sizeof allowed, &allowed)
                        ? 0
                        : CPU_COUNT (&allowed);
  return count < FEWEST_THREADS ? FEWEST_THREADS : count;
}

int
main (int argc, char **argv)
{
  static const struct argp parser = {
    known_options, parse_option, "[PROFILE...]",
    .doc = "Tell where a program's parallelism is, and what blocks it.\v"
           "Build with -fplugin-arg-dswp-profile and run the program to get a "
           "PROFILE, by default dswp.profile. Several are merged."
  };
  struct request request = { show_text, .threads = count_processors () };
  int first;
  program_invocation_name = program_invocation_short_name = "dswp-report";
  argp_program_version = "dswp-report " DSWP_VERSION;
  argp_err_exit_status = STATUS_USAGE;
  argp_parse (&parser, argc, argv, 0, &first, &request);

  if (first < argc)
    read_profiles (argv + first, argc - first);
  else
    read_profiles (&(char *){ "dswp.profile" }, 1);
  read_sources (request.is_forced);
  struct findings findings
      = judge_loops (request.threads, request.lists_all ? 0 : hot_share);
  if (request.statistics)
    add_history (&findings, request.statistics);
  rank_suggestions (&findings);

  const char *output = request.output ? request.output : "the report";
  if (request.output && !freopen (output, "w", stdout))
    err (EXIT_FAILURE, "cannot write %s", output);
  request.show (&findings);
  if (fflush (stdout) != 0 || ferror (stdout))
    err (EXIT_FAILURE, "cannot write %s", output);
  return EXIT_SUCCESS;
}
