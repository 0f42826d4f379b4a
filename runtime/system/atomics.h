/* Short names for the atomic operations that order nothing.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <stdatomic.h>

#define load_relaxed(place) atomic_load_explicit (place, memory_order_relaxed)
#define store_relaxed(place, value)                                           \
  atomic_store_explicit (place, value, memory_order_relaxed)
/* This returns the old value.  */
#define add_relaxed(place, value)                                             \
  atomic_fetch_add_explicit (place, value, memory_order_relaxed)
