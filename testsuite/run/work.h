/* Work that is worth a pipeline. It has no loop, which could be pipelined in
   place of the one under test.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_TESTSUITE_RUN_WORK_H
#define DSWP_TESTSUITE_RUN_WORK_H

#include <stdint.h>

#define INLINE static inline __attribute__ ((always_inline))
/* Hides a function's arguments from it, and its body from its callers.  */
#define OPAQUE __attribute__ ((noipa))

struct node
{
  struct node *next;
  uint64_t key;
  double value;
};

INLINE uint64_t
mix (uint64_t x)
{
  return (x ^ x >> 31) * 0x9e3779b97f4a7c15u + 1;
}

INLINE uint64_t
mix_four_times (uint64_t x)
{
  return mix (mix (mix (mix (x))));
}

INLINE uint64_t
hash (uint64_t x)
{
  return mix_four_times (mix_four_times (mix_four_times (mix_four_times (x))));
}

INLINE double
refine (double x, double y)
{
  return x + 3 / (1 + y * y);
}

INLINE double
weigh (double x)
{
  return refine (x, refine (x, refine (x, refine (x, refine (x, x)))));
}

#endif
