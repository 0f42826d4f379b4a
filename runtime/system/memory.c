/* Anonymous mappings.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/system/memory.h"
#include "runtime/system/resources.h"
#include <sys/mman.h>

void *
dswp_map (size_t bytes)
{
  void *memory = mmap (nullptr, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return memory == MAP_FAILED ? nullptr : memory;
}

bool
dswp_room_reserve (struct room *room, size_t bytes)
{
  if (bytes <= room->bytes)
    return true;
  if (bytes > dswp_memory_share ())
    return false;
  const struct room larger = { dswp_map (bytes), bytes };
  if (!larger.start)
    return false;
  dswp_room_free (room);
  *room = larger;
  return true;
}

void
dswp_room_free (struct room *room)
{
  if (room->start)
    munmap (room->start, room->bytes);
  *room = (struct room){};
}
