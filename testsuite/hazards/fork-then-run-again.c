/* After the loop has run once, a forked child runs it again to completion, and
   then so does the parent.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  N = 150000
};
static uint64_t pool[N];

static uint64_t
refine (uint64_t x)
{
  for (int r = 0; r < 56; r++)
    {
      x = x * 0xa24baed4963ee407u + 0x51;
      x ^= x >> 27 ^ x >> 43;
    }
  return x;
}

static uint64_t
checksum (const uint64_t *v, size_t n)
{
  uint64_t h = 0;
  for (size_t i = 0; i < n; i++)
    h = (h ^ h >> 32) * 1000003 + v[i];
  return h;
}

void
pass (const char *who, uint64_t salt)
{
  for (int i = 0; i < N; i++)
    pool[i] = refine (pool[i] + salt + i);
  printf ("%s %016" PRIx64 "\n", who, checksum (pool, N));
  fflush (stdout);
}

int
main (void)
{
  pass ("before", 1);
  pid_t child = fork ();
  if (child < 0)
    return 1;
  if (child == 0)
    {
      pass ("child", 2);
      return 7;
    }
  int status;
  if (waitpid (child, &status, 0) != child)
    return 1;
  printf ("child status %d\n", WIFEXITED (status) ? WEXITSTATUS (status) : -1);
  pass ("parent", 3);
  return 0;
}
