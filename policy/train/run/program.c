/* The baseline is the program built without the plugin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/run/program.h"
#include "policy/library/support/digest.h"
#include "policy/train/run/command.h"
#include <err.h>
#include <inttypes.h>
#include <math.h>
#include <sched.h>

/* Only so much of the end of a command's messages is passed on.  */
constexpr int LONGEST_MESSAGE = 8192;

/* A command may take this many times as long as for the baseline, and these
   seconds more.  */
constexpr double patience = 10;
constexpr double build_grace = 120;
constexpr double run_grace = 5;

struct options options
    = { .trials = 60, .seed = 1, .alpha = 0.1, .has_pins = true };

/* Of the last command.  */
static struct ending ending;

static void
execute (const char *command, bool is_build, double limit)
{
  if (ending.output)
    {
      fclose (ending.output);
      fclose (ending.errors);
    }
  ending = run_command (command, is_build, limit);
}

static uint64_t
digest_output (void)
{
  uint64_t digest = 0;
  char *line = nullptr;
  size_t capacity = 0;
  fseek (ending.output, 0, SEEK_SET);
  for (ssize_t length;
       (length = getline (&line, &capacity, ending.output)) > 0;)
    if (!options.ignored_pattern
        || regexec (&options.ignored, line, 0, nullptr, 0) != 0)
      digest = digest_bytes (digest, line, length);
  free (line);
  return digest;
}

enum result
build_program (const struct program *program, enum purpose purpose,
               const struct policy *policy)
{
  workspace_prepare (purpose, policy);
  execute (program->commands->build, true, program->build_limit);
  return ending.status ? RESULT_UNBUILT : RESULT_TIMED;
}

enum result
run_program (const struct program *program, bool is_alone)
{
  SCOPED char *command
      = format_text ("%s%s", is_alone ? "export DSWP_THREADS=1; " : "",
                     program->commands->run);
  empty_directory (statistics_directory);
  execute (command, false, program->run_limit);
  return ending.is_hung                        ? RESULT_HUNG
         : ending.status                       ? RESULT_FAILED
         : digest_output () != program->output ? RESULT_DIFFERED
                                               : RESULT_TIMED;
}

double
last_seconds (void)
{
  return ending.seconds;
}

/* Copy the end of FILE to the standard error, and return whether there was
   any.  */
static bool
pass_on (FILE *file)
{
  char text[LONGEST_MESSAGE];
  if (fseek (file, -LONGEST_MESSAGE, SEEK_END) != 0)
    fseek (file, 0, SEEK_SET);
  return fwrite (text, 1, fread (text, 1, sizeof text, file), stderr) > 0;
}

void
report_failure (const char *who, enum result result)
{
  const char *what = result == RESULT_UNBUILT ? "build" : "run";
  if (result == RESULT_DIFFERED)
    warnx ("%s: the output differs from the baseline's (if it may vary, use "
           "--ignore-lines or --ignore-output)",
           who);
  else if (!pass_on (ending.errors) && result == RESULT_FAILED)
    pass_on (ending.output);
  if (ending.is_hung)
    warnx ("%s: the %s hangs, and was ended after %.1f s", who, what,
           ending.seconds);
  else if (ending.status)
    warnx ("%s: the %s failed with status %d", who, what, ending.status);
}

static void
insist (const char *who, enum result result)
{
  if (result == RESULT_TIMED)
    return;
  report_failure (who, result);
  exit (EXIT_FAILURE);
}

static void
take_baseline (struct program *program)
{
  insist ("baseline",
          build_program (program, PURPOSE_BASELINE, program->start));
  program->build_limit
      = patience * ending.seconds + fmax (build_grace, options.timeout);
  const enum result first = run_program (program, false);
  insist ("baseline", first == RESULT_DIFFERED ? RESULT_TIMED : first);
  program->output = digest_output ();
  if (!options.timeout)
    program->run_limit = patience * ending.seconds + run_grace;
  insist ("baseline, run again", run_program (program, false));
}

static char *
key_of (const struct program *program)
{
  const char *const texts[] = { DSWP_VERSION,
                                program->commands->build,
                                program->commands->run,
                                options.ignored_pattern,
                                getenv ("DSWP_THREADS"),
                                getenv ("OMP_NUM_THREADS") };
  cpu_set_t cpus = {};
  sched_getaffinity (0, sizeof cpus, &cpus);
  uint64_t digest = digest_number (program->output, CPU_COUNT (&cpus));
  FOR_EACH (text, texts, LENGTH_OF (texts))
    digest = digest_text (digest, *text ? *text : "");
  FOR_EACH_INSIDE (loop, program->whole)
    digest = digest_text (digest, loop->surveyed.shape);
  return format_text ("%016" PRIx64, digest);
}

struct program
open_program (const struct commands *commands, const struct policy *start)
{
  struct program program
      = { .commands = commands,
          .start = start,
          .build_limit = INFINITY,
          .run_limit = options.timeout ? options.timeout : INFINITY };
  take_baseline (&program);
  empty_directory (survey_directory);
  insist ("default policy", build_program (&program, PURPOSE_SURVEY, start));
  program.whole = read_loops (survey_directory);
  if (!program.whole)
    errx (EXIT_FAILURE,
          "the plugin saw no loop in '%s'; the build must compile anew, with "
          "-O2 and $DSWP_CFLAGS, which needs single quotes",
          commands->build);
  program.key = key_of (&program);
  return program;
}
