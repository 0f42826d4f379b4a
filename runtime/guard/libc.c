/* Streams and the allocator.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/libc.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* A static program with its own allocator must not be made to link glibc's. */
extern typeof (malloc) __libc_malloc __attribute__ ((weak));

/* The file descriptor of the stream at FOOTPRINT, or -1.  The loop may never
   use the stream, so it may be no stream at all.  */
static int
descriptor_of (struct survey *survey, size_t footprint, FILE *standard)
{
  struct shape shape;
  if (!dswp_survey_shape (survey, footprint, &shape))
    return -1;
  const uintptr_t address = shape.base + shape.extent->address;
  if (!address)
    return fileno (standard);
  const struct span stream = { address, address + sizeof (FILE) };
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  return dswp_survey_can_read (survey, stream) ? fileno ((FILE *)address) : -1;
}

bool
dswp_is_plain_stream (struct survey *survey, size_t footprint, bool is_input)
{
  return descriptor_of (survey, footprint, is_input ? stdin : stdout) >= 0;
}

bool
dswp_streams_are_apart (struct survey *survey, size_t input, size_t output)
{
  struct stat source, sink;
  return !fstat (descriptor_of (survey, input, stdin), &source)
         && !fstat (descriptor_of (survey, output, stdout), &sink)
         && S_ISREG (source.st_mode)
         && (source.st_dev != sink.st_dev || source.st_ino != sink.st_ino);
}

bool
dswp_has_standard_allocator (void)
{
  /* The compiler takes two functions to have two addresses.  */
  typeof (malloc) *volatile const chosen = malloc;
  return chosen == __libc_malloc;
}
