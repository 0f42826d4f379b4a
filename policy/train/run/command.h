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
  /* What it wrote, in temporary files that the caller closes.  */
  FILE *output, *errors;
};

/* From now on, hold back the signals that ask the trainer to stop.  */
void hold_signals (void);

/* If such a signal has come, exit.  */
void heed_signals (void);

/* Run COMMAND with no input, for at most LIMIT seconds.  If IS_MERGED, its
   standard output goes with its errors.  No process of it outlives the call.
 */
struct ending run_command (const char *command, bool is_merged, double limit);
