/* The runtime's memory.  It is mapped from the system, which leaves the
   program's heap as it would be, and works on any thread or in a signal
   handler.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <stddef.h>

/* BYTES of zeros that cost nothing until they are used, or null.  */
void *dswp_map (size_t bytes);

/* Memory that is kept for the next use.  All zero when empty.  */
struct room
{
  unsigned char *start;
  size_t bytes;
};

/* See that ROOM has BYTES, which may lose what it holds.  Return false if the
   system lacks them, or they are more than a share of a limit.  */
[[nodiscard]] bool dswp_room_reserve (struct room *room, size_t bytes);
void dswp_room_free (struct room *room);
