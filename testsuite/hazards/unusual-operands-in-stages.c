/* Operands that a stage must rebuild: label addresses, overflow results,
   vector elements, reversed byte order, a returned structure and a parameter.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 6000
};
typedef uint32_t quad __attribute__ ((vector_size (16)));
struct __attribute__ ((scalar_storage_order ("big-endian"))) wire
{
  uint32_t index;
  uint16_t low : 5, high : 11;
};
struct table
{
  uint64_t cells[64];
};
struct wire wires[N];
uint64_t out[N];
void *targets[N];

OPAQUE static int
labels (void)
{
  for (int i = 0; i < N; i++)
    targets[i] = churn (i) & 1 ? &&odd : &&even;
  goto *targets[N / 2];
odd:
  return 1;
even:
  return 2;
}

OPAQUE static uint64_t
overflows (void)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    {
      int64_t product;
      sum = sum * 3
            + (__builtin_mul_overflow ((int64_t)churn (i), i % 3, &product)
                   ? 1
                   : product);
    }
  return sum;
}

OPAQUE static uint32_t
elements (quad lanes)
{
  for (int i = 0; i < N; i++)
    lanes[i & 3] += churn (i);
  return lanes[0] ^ lanes[3];
}

OPAQUE static void
reversed (void)
{
  for (int i = 0; i < N; i++)
    {
      wires[i].index = N - 1 - i;
      wires[i].high = churn (i);
    }
  for (int i = 0; i < N; i++)
    out[wires[i].index] = churn (wires[i].high);
}

OPAQUE static struct table
returned (struct table given)
{
  struct table result = { { 0 } };
  for (int i = 0; i < N; i++)
    {
      uint64_t local[4];
      for (int j = 0; j < 4; j++)
        local[j] = churn (i + j);
      result.cells[i & 63] += local[given.cells[i % 7] & 3];
    }
  return result;
}

OPAQUE static void
varying (int width)
{
  struct row
  {
    uint64_t head[width];
    uint64_t tail;
  } rows[100];
  __attribute__ ((noinline)) uint64_t pick (int i)
  {
    return churn (rows[i % 100].tail + width);
  }
  for (int i = 0; i < 100; i++)
    rows[i].tail = churn (i);
  for (int i = 0; i < N; i++)
    out[i] = pick (i);
}

int
main (void)
{
  show_value ("labels", labels ());
  show_value ("overflows", overflows ());
  show_value ("elements", elements ((quad){ 1, 2, 3, 4 }));
  reversed ();
  show ("reversed", out, sizeof out);
  const struct table table = returned ((struct table){ { 1, 2, 3 } });
  show ("returned", &table, sizeof table);
  varying (3);
  show ("varying", out, sizeof out);
  return 0;
}
