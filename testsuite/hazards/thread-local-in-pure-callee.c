/* A pure function two calls down reads a thread-local variable, and a const
 * one returns its address.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 60000
};
static _Thread_local uint64_t salts[2];

__attribute__ ((noinline)) static uint64_t
salt (int which)
{
  return salts[which];
}

__attribute__ ((noinline)) static uint64_t
salted (uint64_t x)
{
  return churn (x + salt (x & 1));
}

__attribute__ ((noinline, const)) static uint64_t *
salt_address (int which)
{
  return &salts[which];
}

int
main (int argc, char **argv)
{
  salts[0] = argc;
  salts[1] = argc + 40;
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum += salted (i);
  show_value ("value", sum);
  for (int i = 0; i < N; i++)
    sum += churn (*salt_address (churn (i) & 1) + i);
  show_value ("address", sum);
  return 0;
}
