/* pthread_self is declared const and pthread_getspecific only reads, yet both
 * answer for the thread that calls them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <pthread.h>

enum
{
  N = 60000
};
static pthread_t owner;
static pthread_key_t key;

__attribute__ ((noinline)) static uint64_t
if_owner (uint64_t x)
{
  return churn (x + !pthread_equal (pthread_self (), owner));
}

__attribute__ ((noinline, pure)) static uint64_t
with_key (uint64_t x)
{
  return churn (x + (uintptr_t)pthread_getspecific (key));
}

int
main (void)
{
  owner = pthread_self ();
  if (pthread_key_create (&key, NULL) || pthread_setspecific (key, (void *)77))
    return 1;
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum += if_owner (i);
  show_value ("self", sum);
  for (int i = 0; i < N; i++)
    sum += with_key (i);
  show_value ("key", sum);
  return 0;
}
