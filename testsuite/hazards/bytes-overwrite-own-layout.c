/* Stores of characters reach the width, the height or the base of their own
   image, or shorten a list of indices that ends at an unreadable page.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <sys/mman.h>

enum
{
  SIDE = 64,
  PAGE = 4096
};

struct image
{
  int width, height;
  unsigned char *pixels;
};

struct
{
  unsigned char before[SIDE * SIDE / 2];
  struct image image;
  unsigned char after[SIDE * SIDE];
} memory;

OPAQUE static void
paint (struct image *image, int mask)
{
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      image->pixels[y * image->width + x] = churn (x + y) & mask;
}

OPAQUE static void
scatter (unsigned char *to, const int *index, const int *count, int mask)
{
  for (int i = 0; i < *count; i++)
    to[index[i]] = churn (i) & mask;
}

OPAQUE static int
find (const struct image *image, const uint64_t *keys, int count, int uses)
{
  for (int i = 0; i < count; i++)
    {
      if (churn (keys[i]) == churn (0))
        return i;
      if (uses)
        memory.after[i] = image->width;
    }
  return -1;
}

int
main (void)
{
  unsigned char *const all = (unsigned char *)&memory;
  memory.image = (struct image){ SIDE, SIDE, memory.after };
  paint (&memory.image, 255);
  memory.image.pixels = all;
  paint (&memory.image, 0);
  memory.image.pixels = NULL;
  show ("painted", &memory, sizeof memory);

  int *index = mmap (NULL, 2 * PAGE, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect ((char *)index + PAGE, PAGE, PROT_NONE);
  for (int i = 0; i < PAGE / 4; i++)
    index[i] = sizeof memory.before - 500 + i;
  memory.image.width = 1 << 20;
  scatter (all, index, &memory.image.width, 0);
  show ("scattered", &memory, sizeof memory);

  static const uint64_t keys[SIDE];
  show_value ("found", find (NULL, keys, SIDE, 1));
  return 0;
}
