/* The program adds a conversion to printf, and then replaces a standard one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <printf.h>

enum
{
  N = 30000,
  WIDTH = 48
};
static int serial;
static char text[N][WIDTH];

static int
print_serial (FILE *file, const struct printf_info *, const void *const *)
{
  return fprintf (file, "#%d", serial++);
}

static int
take_nothing (const struct printf_info *, size_t, int *, int *)
{
  return 0;
}

__attribute__ ((always_inline)) static inline void
run (const char *format)
{
  for (int i = 0; i < N; i++)
    snprintf (text[i], WIDTH, format, churn (i), 0);
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    for (int k = 0; k < WIDTH; k++)
      sum = sum * 31 + text[i][k];
  show_value (format, sum);
}

int
main (void)
{
  register_printf_specifier ('Y', print_serial, take_nothing);
  run ("%lu %Y");
  register_printf_specifier ('o', print_serial, take_nothing);
  run ("%lu %o");
}
