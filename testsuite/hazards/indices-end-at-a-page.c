/* Reading indices ahead must not leave the mapped pages, in either direction,
   nor divide by what the loop would not.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <sys/mman.h>

enum
{
  PAGE = 4096,
  PAGES = 3,
  TABLE = 1 << 17
};

struct __attribute__ ((packed)) entry
{
  char tag;
  int place;
};

static double table[TABLE];

#define LOOP(name, type, head, term)                                          \
  __attribute__ ((noipa)) static double name (                                \
      const type *items, long count, const double *values, unsigned size)     \
  {                                                                           \
    double state = 0;                                                         \
    for                                                                       \
      head state = state / 3 + (term);                                        \
    return state;                                                             \
  }

LOOP (upward, int, (long i = 0; i < count; i++), values[items[i]])
LOOP (downward, int, (long i = count; i-- > 0;), values[items[i]])
LOOP (unaligned, struct entry, (long i = 0; i < count; i++),
      values[items[i].place % TABLE])
LOOP (hashed, unsigned, (long i = 0; i < count; i++),
      items[i] < size ? values[items[i] * 40503 % size] : 1)
LOOP (until_zero, int, (long i = 0; items[i]; i++), values[items[i]])

int
main (void)
{
  char *memory = mmap (0, (PAGES + 2) * PAGE, PROT_NONE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  memory += PAGE;
  mprotect (memory, PAGES * PAGE, PROT_READ | PROT_WRITE);
  int *places = (int *)memory;
  const long count = PAGES * PAGE / sizeof *places;
  for (int i = 0; i < TABLE; i++)
    table[i] = i;
  for (int i = 0; i + 1 < count; i++)
    places[i] = 1 + i * 7919 % (TABLE - 1);
  printf ("%a %a %a\n", upward (places, count, table, 0),
          downward (places, count, table, 0),
          until_zero (places, 0, table, 0));
  for (unsigned size = 0; size <= TABLE; size += TABLE)
    printf ("%a\n", hashed ((unsigned *)places, count, table, size));

  const long entries = PAGES * PAGE / sizeof (struct entry);
  for (int shift = 0; shift < 4; shift++)
    {
      struct entry *items
          = (struct entry *)(memory + PAGES * PAGE - shift) - entries;
      for (int i = 0; i < entries; i++)
        items[i].place = i * 31;
      printf ("%a\n", unaligned (items, entries, table, 0));
    }
}
