/* Each command has a process group of its own.  So Ctrl-C reaches only the
   trainer, and cannot pass for a trial's failure.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/run/command.h"
#include <err.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

constexpr int STATUS_NOT_RUN = 127;
constexpr int STATUS_SIGNALLED = 128;

constexpr double nanoseconds_per_second = 1e9;
constexpr double longest_wait = 0.5;

/* This shell ends the group if the trainer is killed.  */
static const char warden[]
    = "trap 'kill -KILL 0' TERM; /bin/sh -c \"$1\" < /dev/null & wait $!";

static sigset_t held_signals;
static sigset_t original_mask;

void
hold_signals (void)
{
  sigemptyset (&held_signals);
  sigaddset (&held_signals, SIGINT);
  sigaddset (&held_signals, SIGTERM);
  sigaddset (&held_signals, SIGPIPE);
  /* Under nohup, a hangup must stay ignored.  */
  if (signal (SIGHUP, SIG_IGN) != SIG_IGN
      && signal (SIGHUP, SIG_DFL) != SIG_ERR)
    sigaddset (&held_signals, SIGHUP);
  signal (SIGCHLD, SIG_DFL);
  sigaddset (&held_signals, SIGCHLD);
  sigprocmask (SIG_BLOCK, &held_signals, &original_mask);
}

/* Wait up to SECONDS for a signal.  If it asks to stop, end the GROUP, if that
   is not 0, and exit.  */
static void
await_signal (double seconds, pid_t group)
{
  const struct timespec patience
      = { (time_t)seconds,
          (long)(fmod (seconds, 1) * nanoseconds_per_second) };
  const int number = sigtimedwait (&held_signals, nullptr, &patience);
  if (number < 0 || number == SIGCHLD)
    return;
  if (group)
    {
      kill (-group, SIGKILL);
      waitpid (group, nullptr, 0);
    }
  errx (STATUS_SIGNALLED + number, "stopped; the same command resumes");
}

void
heed_signals (void)
{
  await_signal (0, 0);
}

static double
seconds_now (void)
{
  struct timespec now;
  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / nanoseconds_per_second;
}

static pid_t
start (const char *command, FILE *output, FILE *errors)
{
  const pid_t trainer = getpid ();
  const pid_t child = fork ();
  if (child < 0)
    err (EXIT_FAILURE, "cannot start a command");
  setpgid (child, child);
  if (child)
    return child;
  prctl (PR_SET_PDEATHSIG, SIGTERM);
  sigprocmask (SIG_SETMASK, &original_mask, nullptr);
  if (getppid () == trainer && dup2 (fileno (output), STDOUT_FILENO) >= 0
      && dup2 (fileno (errors), STDERR_FILENO) >= 0)
    execl ("/bin/sh", "sh", "-c", warden, "sh", command, (char *)nullptr);
  _exit (STATUS_NOT_RUN);
}

static FILE *
new_file (void)
{
  FILE *file = tmpfile ();
  if (!file)
    err (EXIT_FAILURE, "cannot create a temporary file");
  return file;
}

struct ending
run_command (const char *command, bool is_merged, double limit)
{
  struct ending ending = { .errors = new_file (), .output = new_file () };
  const double begin = seconds_now ();
  const pid_t child = start (
      command, is_merged ? ending.errors : ending.output, ending.errors);
  int status = 0;
  for (double waited = 0;
       !ending.is_hung && waitpid (child, &status, WNOHANG) == 0;)
    {
      const double before = seconds_now ();
      await_signal (fmin (limit - waited, longest_wait), child);
      /* What is beyond that was spent stopped, as by Ctrl-Z.  */
      waited += fmin (seconds_now () - before, longest_wait);
      ending.is_hung = waited >= limit;
    }
  ending.seconds = seconds_now () - begin;
  kill (-child, SIGKILL);
  if (ending.is_hung)
    waitpid (child, &status, 0);
  ending.status = WIFEXITED (status) ? WEXITSTATUS (status)
                                     : STATUS_SIGNALLED + WTERMSIG (status);
  return ending;
}
