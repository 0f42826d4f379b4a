/* The attribute is checked like GCC's own.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

/* { dg-error "wrong number of arguments" .+1 } */
void function (void) __attribute__ ((no_dswp (1)));
