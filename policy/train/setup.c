/* Reading the command line, with argp.  What can be wrong with the files is
   found before the first build.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/setup.h"
#include "policy/train/results.h"
#include "policy/train/rewrite.h"
#include "policy/train/run/command.h"
#include "policy/train/run/log.h"
#include <argp.h>
#include <err.h>
#include <libgen.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int MOST_TRIALS = 1000000;
constexpr int LONGEST_TIMEOUT = 1000000;
constexpr int LARGEST_SEED = 1000000000;
constexpr int STATUS_USAGE = 2;

enum key
{
  KEY_BUILD = 'b',
  KEY_OUTPUT = 'o',
  KEY_RUN = 'r',
  KEY_TRIALS = 'n',
  KEY_ALPHA = 256,
  KEY_CURVE,
  KEY_IGNORE_LINES,
  KEY_IGNORE_OUTPUT,
  KEY_LEARNER,
  KEY_LOG,
  KEY_NO_PINS,
  KEY_SEED,
  KEY_START,
  KEY_TIMEOUT
};

static const struct argp_option known_options[] = {
  { "build", KEY_BUILD, "COMMAND", 0,
    "Build a program, passing $DSWP_CFLAGS to the compiler", 1 },
  { "run", KEY_RUN, "COMMAND", 0,
    "Run the program of the last --build; both may be repeated", 1 },
  { "output", KEY_OUTPUT, "FILE", 0, "Write the policy to FILE", 1 },
  { "trials", KEY_TRIALS, "N", 0, "Make at most N trials of each program (60)",
    1 },
  { "ignore-lines", KEY_IGNORE_LINES, "REGEX", 0,
    "Do not compare the lines of output that match REGEX", 2 },
  { "ignore-output", KEY_IGNORE_OUTPUT, nullptr, 0,
    "Compare only the exit status", 2 },
  { "timeout", KEY_TIMEOUT, "SECONDS", 0,
    "Count a longer run as hung (ten times the baseline, plus 5)", 2 },
  { "log", KEY_LOG, "FILE", 0,
    "Keep the trial log in FILE (the policy's name, plus .log)", 3 },
  { "curve", KEY_CURVE, "FILE", 0,
    "Plot the learning curve, as .svg, .png or .pdf", 3 },
  { "no-pins", KEY_NO_PINS, nullptr, 0,
    "Write only the learned values, without a final check", 3 },
  { "learner", KEY_LEARNER, "NAME", 0,
    "Use linear (default), thesis or random", 4 },
  { "alpha", KEY_ALPHA, "RATE", 0, "Set the thesis's learning rate (0.1)", 4 },
  { "seed", KEY_SEED, "N", 0, "Seed the learner's random choices (1)", 4 },
  { "start", KEY_START, "FILE", 0,
    "Start from the learned values in FILE (the default policy)", 4 },
  { 0 }
};

const char *argp_program_version = "dswp-train " DSWP_VERSION;

/* The value TEXT of the option NAME, which is above 0 and at most MOST.  */
static double
parse_number (struct argp_state *state, const char *name, const char *text,
              double most)
{
  char *end;
  const double number = strtod (text, &end);
  if (*end || !(number > 0 && number <= most))
    argp_error (state, "--%s: '%s' is not a number above 0 and up to %.0f",
                name, text, most);
  return number;
}

static unsigned
parse_count (struct argp_state *state, const char *name, const char *text,
             unsigned least, unsigned most)
{
  char *end;
  const long count = strtol (text, &end, 10);
  if (end == text || *end || count < least || count > most)
    argp_error (state, "--%s: '%s' is not a whole number from %u to %u", name,
                text, least, most);
  return count;
}

/* The program that a --build, if IS_BUILD, or a --run belongs to.  */
static struct commands *
program_for (bool is_build)
{
  const unsigned count = options.program_count;
  if (count && !(is_build && options.programs[count - 1].build))
    return &options.programs[count - 1];
  APPEND (options.programs, options.program_count, (struct commands){});
  return &options.programs[count];
}

static void
add_run (const char *command)
{
  struct commands *program = program_for (false);
  char *earlier = program->run;
  program->run = earlier ? format_text ("(%s\n) && (%s\n)", earlier, command)
                         : copy_text (command);
  program->title = earlier ? program->title : command;
  free (earlier);
}

static void
ignore_lines (const char *pattern)
{
  options.ignored_pattern
      = options.ignored_pattern
            ? format_text ("(%s)|(%s)", options.ignored_pattern, pattern)
            : pattern;
}

static const struct learner *
find_learner (struct argp_state *state, const char *name)
{
  FOR_EACH (learner, learners, LEARNER_COUNT)
    if (strcmp ((*learner)->name, name) == 0)
      return *learner;
  argp_error (state, "--learner: '%s' is not linear, thesis or random", name);
  return nullptr;
}

static void
complete (struct argp_state *state)
{
  program_for (false);
  FOR_EACH (each, options.programs, options.program_count)
    if (!each->build || !each->run)
      argp_error (state, "each program needs a --build and then a --run");
  if (!options.output || !*options.output)
    argp_error (state, "--output is missing");
  else if (!options.log)
    options.log = format_text ("%s.log", options.output);
  else if (strcmp (options.log, options.output) == 0)
    argp_error (state, "--log and --output name the same file");
  if (options.curve && !curve_terminal (options.curve))
    argp_error (state, "--curve: '%s' does not end in .svg, .png or .pdf",
                options.curve);
  if (options.ignored_pattern
      && regcomp (&options.ignored, options.ignored_pattern,
                  REG_EXTENDED | REG_NOSUB | REG_NEWLINE))
    argp_error (state, "--ignore-lines: '%s' is not a regular expression",
                options.ignored_pattern);
}

static error_t
parse_option (int key, char *value, struct argp_state *state)
{
  switch (key)
    {
    case KEY_BUILD:
      program_for (true)->build = value;
      break;
    case KEY_RUN:
      add_run (value);
      break;
    case KEY_OUTPUT:
      options.output = value;
      break;
    case KEY_TRIALS:
      options.trials = parse_count (state, "trials", value, 1, MOST_TRIALS);
      break;
    case KEY_IGNORE_LINES:
    case KEY_IGNORE_OUTPUT:
      ignore_lines (value ? value : "^");
      break;
    case KEY_TIMEOUT:
      options.timeout
          = parse_number (state, "timeout", value, LONGEST_TIMEOUT);
      break;
    case KEY_LOG:
      options.log = value;
      break;
    case KEY_CURVE:
      options.curve = value;
      break;
    case KEY_NO_PINS:
      options.has_pins = false;
      break;
    case KEY_LEARNER:
      options.learner = find_learner (state, value);
      break;
    case KEY_ALPHA:
      options.alpha = parse_number (state, "alpha", value, 1);
      break;
    case KEY_SEED:
      options.seed = parse_count (state, "seed", value, 0, LARGEST_SEED);
      break;
    case KEY_START:
      options.start = value;
      break;
    case ARGP_KEY_END:
      complete (state);
      break;
    default:
      return ARGP_ERR_UNKNOWN;
    }
  return 0;
}

static void
require_writable (const char *path)
{
  struct stat status;
  if (stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    errx (EXIT_FAILURE, "cannot write %s: it is not a regular file", path);
  SCOPED char *copy = copy_text (path);
  if (access (dirname (copy), W_OK | X_OK) != 0)
    err (EXIT_FAILURE, "cannot write %s", path);
}

static struct policy
open_files (void)
{
  SCOPED char *path
      = options.start ? copy_text (options.start) : find_default_policy ();
  struct policy values;
  const char *error = policy_read (path, &values);
  if (error)
    errx (EXIT_FAILURE, "policy %s", error);
  require_writable (options.output);
  require_writable (options.log);
  if (options.curve)
    require_writable (options.curve);
  hold_signals ();
  const unsigned known = log_open (options.log);
  if (known)
    fprintf (stderr, "Resuming from %s (measurements: %u)\n", options.log,
             known);
  const struct policy start = with_user_pins (&values, options.output);
  policy_clear (&values);
  return start;
}

struct program *
set_up_programs (int argc, char **argv)
{
  static const struct argp parser
      = { .options = known_options,
          .parser = parse_option,
          .doc = "Try plans for a program's loops, and write the best as a "
                 "policy for -fplugin-arg-dswp-policy.\v"
                 "Example:\n  dswp-train --build 'gcc -O2 $DSWP_CFLAGS app.c "
                 "-o app -ldswp' \\\n    --run ./app -o app.yaml" };
  static struct policy start;
  static struct program *programs;
  options.learner = &linear_learner;
  argp_err_exit_status = STATUS_USAGE;
  argp_parse (&parser, argc, argv, 0, nullptr, nullptr);
  start = open_files ();
  workspace_open ();
  programs = NEW (struct program, options.program_count);
  FOR_EACH (commands, options.programs, options.program_count)
    {
      fprintf (stderr, "%s: baseline and survey\n", commands->title);
      programs[commands - options.programs] = open_program (commands, &start);
    }
  return programs;
}
