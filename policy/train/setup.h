/* Getting from a command line to programs that are ready for trials.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/learn/learner.h"

/* Fill in OPTIONS, and return its programs; or exit with a message.  They
   share a START of the learned values to begin with and the user's pins.  */
struct program *set_up_programs (int argc, char **argv);
