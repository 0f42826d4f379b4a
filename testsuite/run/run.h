/* What run tests share. Their set-up stays sequential, so that workers can
   only have run in the loop under test.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_TESTSUITE_RUN_RUN_H
#define DSWP_TESTSUITE_RUN_RUN_H

#include "work.h"
#include <inttypes.h>
#include <stdio.h>

#if __has_attribute(no_dswp)
#define SEQUENTIAL __attribute__ ((no_dswp))
#else
#define SEQUENTIAL
#endif

enum
{
  COUNT = 20011
};

static uint64_t keys[COUNT];
static double values[COUNT];
/* A list that starts at the first, and is not in the order of memory.  */
static struct node nodes[COUNT];

SEQUENTIAL __attribute__ ((constructor)) static void
make_inputs (void)
{
  for (int i = 0; i < COUNT; i++)
    {
      const int next = (i + 7919) % COUNT;
      nodes[i].next = next ? &nodes[next] : NULL;
      nodes[i].key = keys[i] = hash (i) >> 8;
      nodes[i].value = values[i] = (double)(keys[i] % 100003) / 977;
    }
}

static inline void
show_integer (uint64_t value)
{
  printf ("%" PRIu64 "\n", value);
}

static inline void
show_real (double value)
{
  printf ("%a\n", value);
}

/* Print a checksum of the SIZE bytes at DATA.  */
SEQUENTIAL static inline void
show_bytes (const void *data, size_t size)
{
  uint64_t sum = 0;
  for (size_t i = 0; i < size; i++)
    sum = mix (sum + ((const unsigned char *)data)[i]);
  show_integer (sum);
}

#endif
