/* Starting programs and collecting their output.  It goes to files rather
   than pipes, so the driver sleeps for as long as a program runs.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/bench/process.h"

#include <err.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "kernels/support/harness.h"

struct process
start_process (char *path, char *scale)
{
  struct process process
      = { .path = path, .output = tmpfile (), .reports = tmpfile () };
  if (!process.output || !process.reports)
    err (EXIT_FAILURE, "cannot create a temporary file");

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_adddup2 (&actions, fileno (process.output),
                                    STDOUT_FILENO);
  posix_spawn_file_actions_adddup2 (&actions, fileno (process.reports),
                                    STDERR_FILENO);
  char *arguments[] = { path, scale, nullptr };
  int error
      = posix_spawn (&process.id, path, &actions, nullptr, arguments, environ);
  posix_spawn_file_actions_destroy (&actions);
  if (error)
    errx (EXIT_FAILURE, "cannot run %s: %s", path, strerror (error));
  return process;
}

/* Fill in SECONDS, which starts as zeros, from the lines of REPORTS, and pass
   any other line on to stderr.  Return the number of passes.  */
static int
read_reports (FILE *reports, double seconds[METRIC_COUNT])
{
  int passes = 0;
  char line[BUFSIZ];
  rewind (reports);
  while (fgets (line, sizeof line, reports))
    {
      double wall, cpu;
      /* NOLINTNEXTLINE(*-to-number-conversion): the kernels print these.  */
      if (sscanf (line, PASS_REPORT_FORMAT, &wall, &cpu) != 2)
        {
          fputs (line, stderr);
          continue;
        }
      seconds[passes == 0 ? METRIC_FIRST_PASS : METRIC_LATER_PASSES] += wall;
      seconds[METRIC_CPU] += cpu;
      passes++;
    }
  if (passes > 1)
    seconds[METRIC_LATER_PASSES] /= passes - 1;
  return passes;
}

/* Copy what PROCESS printed to OUTPUT, as a string.  */
static void
read_output (struct process process, char output[OUTPUT_CAPACITY])
{
  rewind (process.output);
  size_t length = fread (output, 1, OUTPUT_CAPACITY, process.output);
  if (length == 0 || length == OUTPUT_CAPACITY || memchr (output, 0, length))
    errx (EXIT_FAILURE, "%s did not print a short text", process.path);
  output[length] = '\0';
}

struct outcome
finish_process (struct process process)
{
  int status;
  if (waitpid (process.id, &status, 0) < 0)
    err (EXIT_FAILURE, "cannot wait for %s", process.path);

  struct outcome outcome = {};
  int passes = read_reports (process.reports, outcome.seconds);
  if (WIFSIGNALED (status))
    errx (EXIT_FAILURE, "%s: %s", process.path, strsignal (WTERMSIG (status)));
  if (WEXITSTATUS (status) != 0)
    errx (EXIT_FAILURE, "%s exited with status %d", process.path,
          WEXITSTATUS (status));
  if (passes < 2)
    errx (EXIT_FAILURE, "%s reported fewer than two passes", process.path);

  read_output (process, outcome.output);
  fclose (process.output);
  fclose (process.reports);
  return outcome;
}
