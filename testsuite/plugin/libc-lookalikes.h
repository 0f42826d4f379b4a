/* Another library's header, which uses names of libc.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma GCC system_header

struct generator;
double random (generator &source);
extern "C" double lrand48 ();
