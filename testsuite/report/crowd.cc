/* Threads, a fork, exceptions, signals and deep recursion, all profiled.  The
   comment on each loop gives its pattern and how often it is entered.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <pthread.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#define OPAQUE __attribute__ ((noipa))

namespace
{

const int threads = 4, count = 20000, depth = 5000;
int input[count];
long results[threads][count];

OPAQUE long
checked (int value)
{
  if (value % 1000 == 999)
    throw value;
  return value;
}

OPAQUE void
fill (long *row, int size)
{
  for (int i = 0; i < size; i++) // do-all 6
    {
      long *cell = new long[1];
      *cell = input[i];
      row[i] = checked (int (*cell % 999));
      delete[] cell;
    }
}

OPAQUE void
scan (long *row, int size)
{
  for (int i = 1; i < size; i++) // serial 4
    row[i] = row[i - 1] / 2 + row[i];
}

void *
run (void *row)
{
  fill (static_cast<long *> (row), count);
  scan (static_cast<long *> (row), count);
  return nullptr;
}

OPAQUE void
copy_until_thrown (long *row, int size)
{
  for (int i = 0; i < size; i++) // do-all 3
    row[i] = checked (input[i]);
}

OPAQUE long
descend (long *row, int levels, int size)
{
  if (levels)
    return descend (row, levels - 1, size) ^ row[levels];
  for (int i = 0; i < size; i++) // serial 1
    row[i] = row[i + 1] + input[i];
  return 0;
}

void
on_alarm (int)
{
  checked (input[0]);
}

}

int
main () // NOLINT(bugprone-exception-escape)
{
  for (int i = 0; i < count; i++)
    input[i] = i;
  pthread_t team[threads];
  for (int member = 0; member < threads; member++)
    pthread_create (&team[member], nullptr, run, results[member]);
  for (pthread_t member : team)
    pthread_join (member, nullptr);

  const pid_t child = fork ();
  if (child)
    waitpid (child, nullptr, 0);
  const itimerval often = { { 0, 200 }, { 0, 200 } }, never = {};
  std::signal (SIGALRM, on_alarm);
  setitimer (ITIMER_REAL, &often, nullptr);
  fill (results[0], count);
  setitimer (ITIMER_REAL, &never, nullptr);
  if (!child)
    return 0;

  for (int round = 0; round < 3; round++)
    try
      {
        copy_until_thrown (results[1], count);
      }
    catch (int value)
      {
        std::printf ("%d\n", value);
      }
  std::printf ("%ld\n", descend (results[2], depth, count - 1));
}
