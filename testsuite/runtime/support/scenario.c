/* The main function of the runtime's tests.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/scenario.h"
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* A scenario that takes longer has hung.  */
constexpr int DEFAULT_TIMEOUT_SECONDS = 60;

const char *const with_workers[]
    = { "DSWP_THREADS=2", "DSWP_THREADS=3", "DSWP_THREADS=8", nullptr };
const char *const with_any_team[] = { "DSWP_THREADS=1",
                                      "DSWP_THREADS=2",
                                      "DSWP_THREADS=3;DSWP_BLOCK=1",
                                      "DSWP_THREADS=3;DSWP_BLOCK=1000000",
                                      "DSWP_THREADS=8;DSWP_BLOCK=7",
                                      nullptr };
const char *const with_defaults[] = { "", nullptr };

/* An emulator has threads of its own.  */
static unsigned foreign_threads;

/* The program that runs this one, as built for another processor, or null.  */
static const char *
emulator (void)
{
  const char *name = getenv ("EMULATOR");
  return name && *name ? name : nullptr;
}

void
emulators_lack (const char *feature)
{
  if (!emulator ())
    return;
  fprintf (stderr, "ended early, for lack of %s\n", feature);
  exit (EXIT_SUCCESS);
}

pid_t
fork_child (void)
{
  const pid_t child = fork ();
  EXPECT (child >= 0);
  if (child == 0)
    prctl (PR_SET_PDEATHSIG, SIGKILL);
  return child;
}

bool
child_succeeds (pid_t child)
{
  int status;
  EXPECT (TEMP_FAILURE_RETRY (waitpid (child, &status, 0)) == child);
  if (WIFSIGNALED (status))
    fprintf (stderr, "killed: %s\n", strsignal (WTERMSIG (status)));
  return status == 0;
}

[[noreturn]] static void
become_scenario (const char *name, const char *environment)
{
  static const char *const settings[]
      = { "DSWP_THREADS", "DSWP_BLOCK", "DSWP_STATS", "OMP_NUM_THREADS",
          "OMP_THREAD_LIMIT" };
  for (size_t index = 0; index < LENGTH (settings); index++)
    unsetenv (settings[index]);
  for (char *assignment = strtok (strdup (environment), ";"); assignment;
       assignment = strtok (nullptr, ";"))
    putenv (assignment);
  alarm (getenv ("TIMEOUT") ? number_in ("TIMEOUT") : DEFAULT_TIMEOUT_SECONDS);
  /* The kernel may not know how to start a program for another processor.  */
  if (emulator ())
    execlp (emulator (), emulator (), program_invocation_name, name, nullptr);
  else
    execl ("/proc/self/exe", program_invocation_name, name, nullptr);
  fail (__FILE__, __LINE__, "to run itself");
}

bool
scenario_passes (const char *name, const char *environment)
{
  const pid_t child = fork_child ();
  if (child == 0)
    become_scenario (name, environment);
  const bool passed = child_succeeds (child);
  if (!passed)
    fprintf (stderr, "failed: %s, with '%s'\n", name, environment);
  return passed;
}

unsigned long
number_in (const char *name)
{
  const char *text = getenv (name);
  EXPECT (text);
  return strtoul (text, nullptr, 10);
}

unsigned
living_threads (void)
{
  /* A directory has a link for each one in it, and two more.  */
  struct stat tasks;
  EXPECT (stat ("/proc/self/task", &tasks) == 0);
  return tasks.st_nlink - 2 - foreign_threads;
}

static bool
all_pass (void)
{
  bool passed = true;
  for (const struct scenario *each = scenarios; each->name; each++)
    for (const char *const *environment = each->environments;
         environment && *environment; environment++)
      passed &= scenario_passes (each->name, *environment);
  return passed;
}

int
main (int count, char **arguments)
{
  if (count == 1)
    return all_pass () ? EXIT_SUCCESS : EXIT_FAILURE;
  const struct scenario *chosen = scenarios;
  while (chosen->name && strcmp (chosen->name, arguments[1]) != 0)
    chosen++;
  EXPECT (chosen->name);
  if (emulator ())
    foreign_threads = living_threads () - 1;
  chosen->run ();
  return EXIT_SUCCESS;
}
