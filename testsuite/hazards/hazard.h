/* What hazards share: work that is worth a pipeline, and a checksum.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef HAZARD_H
#define HAZARD_H

#include <inttypes.h>
#include <stdio.h>

/* Hides a function's arguments from it, and its body from its callers.  */
#define OPAQUE __attribute__ ((noipa))

/* Costly integer work.  */
static inline uint64_t
churn (uint64_t x)
{
  for (int round = 0; round < 48; round++)
    x = (x ^ x >> 31) * 0x9e3779b97f4a7c15u + 1;
  return x ^ x >> 32;
}

/* Costly floating-point work.  */
static inline double
converge (double x)
{
  double y = x;
  for (int round = 20; round > 0; round--)
    y = x + round / (1 + y * y);
  return y;
}

/* Print LABEL and a checksum of the SIZE bytes at DATA.  */
OPAQUE __attribute__ ((unused)) static void
show (const char *label, const void *data, size_t size)
{
  uint64_t sum = 0;
  for (size_t i = 0; i < size; i++)
    sum = (sum ^ sum >> 32) * 1000003 + ((const unsigned char *)data)[i];
  printf ("%s %016" PRIx64 "\n", label, sum);
}

/* Print LABEL and VALUE.  */
static inline void
show_value (const char *label, uint64_t value)
{
  printf ("%s %" PRIu64 "\n", label, value);
}

#endif
