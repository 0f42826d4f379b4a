/* Integers too wide for registers, which a stage would hand on or be handed:
   as an argument, a result, a parameter of the function and a running value.
   SPDX-License-Identifier: GPL-3.0-or-later  */
/* flags: -O2 -Wno-psabi */

#include "hazard.h"

typedef unsigned _BitInt (300) wide;
constexpr int COUNT = 20000;

static wide results[COUNT];
static uint64_t total;

[[gnu::noinline]] static void
absorb (wide value)
{
  total = 3 * total + (uint64_t)(value >> 250) + (uint64_t)value;
}

[[gnu::noinline]] static wide
widen (uint64_t value)
{
  return (wide)churn (value) << 230 | value;
}

[[gnu::noinline]] static uint64_t
narrow (wide value, uint64_t salt)
{
  return churn ((uint64_t)(value >> 200) + salt);
}

OPAQUE static void
as_argument (void)
{
  for (int i = 0; i < COUNT; i++)
    absorb ((wide)(int64_t)churn (i));
}

OPAQUE static void
as_result (void)
{
  for (int i = 0; i < COUNT; i++)
    absorb (widen (i));
}

OPAQUE static void
as_parameter (wide value)
{
  for (int i = 0; i < COUNT; i++)
    total += narrow (value, i);
}

OPAQUE static void
in_a_slice (wide value)
{
  for (int i = 0; i < COUNT; i++)
    results[i] = value ^ churn (i);
}

OPAQUE static wide
as_running_value (wide value)
{
  for (int i = 0; i < COUNT; i++)
    value = (value << 3) ^ churn (i);
  return value;
}

int
main (void)
{
  as_argument ();
  as_result ();
  as_parameter (widen (1));
  in_a_slice (widen (2));
  absorb (as_running_value (widen (3)));
  for (int i = 0; i < COUNT; i++)
    absorb (results[i]);
  show ("total", &total, sizeof total);
}
