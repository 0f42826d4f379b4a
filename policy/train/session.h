/* Getting from a command line to programs that are ready for trials.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/learn/learner.h"

struct session
{
  /* The learned values to start from, and the user's pins.  */
  struct policy start;
  /* As many as the options have.  */
  struct program *programs;
};

/* Fill in OPTIONS and SESSION, or exit with a message.  */
void open_session (struct session *session, int argc, char **argv);
