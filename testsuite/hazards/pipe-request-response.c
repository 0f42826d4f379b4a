/* The client sends its next batch only after every answer to the previous one,
   so the server must answer what it has before waiting for more.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  BATCHES = 600,
  BATCH = 251
};
struct request
{
  uint64_t value, last;
};

static uint64_t
answer (uint64_t x)
{
  for (unsigned r = 1; r <= 80; r++)
    x = (x << 23 | x >> 41) * 0xd6e8feb86659fd93u + r;
  return x ^ (x >> 31);
}

static void
serve (FILE *in, FILE *out)
{
  struct request r;
  while (fread (&r, sizeof r, 1, in) == 1)
    {
      uint64_t a = answer (r.value);
      fwrite (&a, sizeof a, 1, out);
      if (r.last)
        fflush (out);
    }
}

static int
client (FILE *in, FILE *out)
{
  uint64_t h = 0, answers[BATCH];
  for (int b = 0; b < BATCHES; b++)
    {
      for (int k = 0; k < BATCH; k++)
        fwrite (&(struct request){ h + k, k == BATCH - 1 },
                sizeof (struct request), 1, out);
      if (fflush (out) || fread (answers, sizeof answers, 1, in) != 1)
        return 1;
      for (int k = 0; k < BATCH; k++)
        h = h * 33 + answers[k];
    }
  printf ("%016" PRIx64 "\n", h);
  return 0;
}

int
main (void)
{
  int up[2], down[2], status;
  if (pipe (up) || pipe (down))
    return 1;
  pid_t child = fork ();
  if (child < 0)
    return 1;
  close (child ? up[1] : up[0]);
  close (child ? down[0] : down[1]);
  if (child == 0)
    return client (fdopen (down[0], "r"), fdopen (up[1], "w"));
  serve (fdopen (up[0], "r"), fdopen (down[1], "w"));
  return waitpid (child, &status, 0) != child || status != 0;
}
