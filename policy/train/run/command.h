/* Running the user's shell commands.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stdio.h>

/* How a command ended.  */
struct ending
{
  /* As the shell gives it.  */
  int status;
  bool is_hung;
  double seconds;
};

/* From now on, hold back the signals that ask the trainer to stop.  */
void hold_signals (void);

/* If such a signal has come, exit.  */
void heed_signals (void);

/* Run COMMAND with no input, for at most LIMIT seconds.  Its standard output
   replaces the contents of OUTPUT, and its standard error those of ERRORS,
   which may be the same file.  No process of it outlives the call.  */
struct ending run_command (const char *command, FILE *output, FILE *errors,
                           double limit);
