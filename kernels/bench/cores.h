/* The cores that the programs get: limiting them, and measuring their worth.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

/* Confine this process, and all that it starts, to the CPU that it is on.
   Exit with a message on failure.  */
void pin_to_one_cpu (void);

/* Return how much more arithmetic two threads get done than one, right now.
   That is 2 on two whole cores, and less on shared or busy ones.  */
double two_core_scaling (void);
