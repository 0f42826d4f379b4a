/* A program with one thread replaces malloc with one that takes no lock.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"
#include <string.h>

static _Alignas (64) char pool[64 << 20];
static size_t used;
static volatile int strangers;

void *
malloc (size_t size)
{
  strangers |= gettid () != getpid ();
  size_t *block = (size_t *)(pool + used) + 2;
  used += (size + 31) & ~(size_t)15;
  block[-1] = size;
  return block;
}

void
free (void *block)
{
  strangers |= block && gettid () != getpid ();
}

/* GCC would make this call itself.  */
__attribute__ ((optimize ("O0"))) void *
calloc (size_t count, size_t size)
{
  return malloc (count * size);
}

void *
realloc (void *old, size_t size)
{
  void *block = malloc (size);
  size_t kept = old ? ((size_t *)old)[-1] : 0;
  return kept ? memcpy (block, old, kept < size ? kept : size) : block;
}

int
main (void)
{
  run_hot_loop (0);
  show_value ("strangers", strangers);
}
