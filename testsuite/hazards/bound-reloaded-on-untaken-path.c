/* A pointer is loaded again only after a store that is never made. What it
   leads to is read in every iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 2000
};

struct size
{
  long rows, width;
};

struct image
{
  struct size *size;
};

unsigned char bytes[N];
uint64_t cells[N];

OPAQUE static uint64_t
total (const struct image *image, int marks)
{
  uint64_t sum = 0;
  for (long i = 0; i < image->size->rows; i++)
    {
      sum = sum * 3 + churn (i);
      if (marks)
        bytes[i] = i;
    }
  return sum;
}

OPAQUE static uint64_t
weighted (const struct image *image, int marks, long count)
{
  const long first = image->size->rows;
  uint64_t sum = first;
  for (long i = 0; i < count; i++)
    {
      if (marks)
        bytes[i] = i;
      sum = sum * 3 + churn (i + image->size->width);
    }
  return sum;
}

int
main (void)
{
  struct size size = { N, 7 };
  const struct image image = { &size };
  for (int marks = 1; marks >= 0; marks--)
    {
      show_value ("total", total (&image, marks));
      show_value ("weighted", weighted (&image, marks, N));
    }
  show ("bytes", bytes, sizeof bytes);
  return 0;
}
