/* What can be wrong with the files is found before the first build.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/session.h"
#include "policy/library/support/memory.h"
#include "policy/train/log.h"
#include "policy/train/rewrite.h"
#include "policy/train/run/command.h"
#include "policy/train/space/pins.h"
#include <err.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static struct policy
read_start (void)
{
  char *path
      = options.start ? copy_text (options.start) : find_default_policy ();
  struct policy policy;
  const char *error = policy_read (path, &policy);
  if (error)
    errx (EXIT_FAILURE, "policy %s", error);
  const struct policy values = values_of (&policy);
  policy_clear (&policy);
  free (path);
  return values;
}

static void
require_writable (const char *path)
{
  struct stat status;
  if (stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    errx (EXIT_FAILURE, "cannot write %s: it is not a regular file", path);
  char *copy = copy_text (path);
  if (access (dirname (copy), W_OK | X_OK) != 0)
    err (EXIT_FAILURE, "cannot write %s", path);
  free (copy);
}

void
open_session (struct session *session, int argc, char **argv)
{
  parse_options (argc, argv);
  session->start = read_start ();
  require_writable (options.output);
  require_writable (options.log);
  if (options.curve)
    require_writable (options.curve);
  hold_signals ();
  const unsigned known = log_open (options.log);
  if (known)
    fprintf (stderr, "Resuming from %s (measurements: %u)\n", options.log,
             known);
  read_user_pins (options.output, &session->start);
  workshop_open ();
  session->programs
      = allocate_array (options.program_count, sizeof *session->programs);
  for (unsigned index = 0; index < options.program_count; index++)
    {
      fprintf (stderr, "%s: baseline and survey\n",
               options.programs[index].title);
      session->programs[index]
          = open_program (&options.programs[index], &session->start);
    }
}
