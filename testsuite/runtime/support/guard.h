/* Guards written out by hand, and an oracle that visits every byte of them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "runtime/abi.h"
#include "testsuite/runtime/support/scenario.h"
#include "testsuite/runtime/support/traits.h"

constexpr int MOST_FOOTPRINTS = 6;
constexpr int MOST_CHECKS = 4;
constexpr int MOST_INNER_LOOPS = 2;
/* The oracle knows the addresses below ARENA, and so many iterations.  */
constexpr int ARENA = 2048;
constexpr int ORACLE_TRIPS = 8;
/* Where fixed examples lie, and the size of their values.  */
constexpr int BASE = 1 << 20;
constexpr int WORD = 8;

/* One access: the end of struct dswp_extent, with room for its dimensions.  */
struct access
{
  intptr_t address;
  intptr_t size;
  intptr_t step;
  struct dswp_dimension inner[MOST_INNER_LOOPS];
};

/* It starts as all zeros.  */
struct guard
{
  size_t footprint_count;
  struct dswp_footprint footprints[MOST_FOOTPRINTS];
  size_t check_count;
  struct dswp_check checks[MOST_CHECKS];
  /* The context.  */
  struct
  {
    uintptr_t low;
    uintptr_t length;
    struct access access;
  } extents[MOST_FOOTPRINTS];
};

/* For each byte of the arena, a bit for each iteration that touches it.  */
struct marks
{
  uint8_t bytes[ARENA];
};

/* Add to GUARD a footprint of ACCESS, and return its index.  RECORD gives all
 * but its offset.  It has at least the inner loops to which ACCESS gives a
 * step.  */
size_t add_record (struct guard *guard, struct dswp_footprint record,
                   struct access access);

/* The same for an affine footprint.  */
size_t add_access (struct guard *guard, struct access access);

void add_check (struct guard *guard, enum dswp_check_kind kind, size_t first,
                size_t second);

/* Make GUARD that of LOOP, whose context must start with its extents.  */
void install_guard (struct dswp_loop *loop, const struct guard *guard);

/* What dswp_guard_reach says of GUARD.  */
uintptr_t reach (struct guard *guard, uintptr_t first, uintptr_t end);

/* What FOOTPRINT of GUARD touches in the iterations from FIRST up to END.  */
struct marks marks_of (const struct guard *guard, size_t footprint,
                       uintptr_t first, uintptr_t end);

/* The right answer to reach, if the only check of GUARD compares two
 * footprints.  */
uintptr_t true_reach (const struct guard *guard, uintptr_t first,
                      uintptr_t end);

/* Fail unless the hull in the extent of FOOTPRINT is the least that holds what
 * it touches from FIRST up to END.  */
void expect_tight_hull (const struct guard *guard, size_t footprint,
                        uintptr_t first, uintptr_t end);

/* SIZE readable bytes, a whole number of pages, with as many on each side that
 * are not.  */
char *fenced_memory (size_t size);
