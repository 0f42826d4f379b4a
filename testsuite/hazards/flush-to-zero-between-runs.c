/* Each run of the loop treats subnormal inputs and results as the control
 * register of its caller says at that time.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

enum
{
  N = 20000,
  FLUSH_RESULTS = 0x8000,
  FLUSH_INPUTS = 0x40
};
double out[N];

OPAQUE static void
shrink (double factor)
{
  for (int i = 0; i < N; i++)
    out[i] = converge (i) * factor * 1e-9;
}

static void
run (unsigned mode)
{
#ifdef __SSE2__
  _mm_setcsr ((_mm_getcsr () & ~(FLUSH_RESULTS | FLUSH_INPUTS)) | mode);
#endif
  shrink (1e-303);
  show ("small", out, sizeof out);
  shrink (1e-310);
  show ("subnormal", out, sizeof out);
}

int
main (void)
{
  run (0);
  run (FLUSH_RESULTS);
  run (FLUSH_INPUTS);
  run (0);
  return 0;
}
