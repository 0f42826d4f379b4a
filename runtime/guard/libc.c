/* Streams, and what a program can put in the place of libc's own.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/checks.h"
#include "runtime/guard/guard.h"
#include "runtime/system/atomics.h"
#include "runtime/system/process.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* The flag of a FILE whose buffer glibc has not allocated.  */
constexpr int FOREIGN_BUFFER = 1;

/* A static program with its own allocator must not be made to link glibc's. */
extern typeof (malloc) __libc_malloc __attribute__ ((weak));

/* By enum libc_hook.  Relaxed: a loop that depends on one comes after it.  */
static atomic_bool is_hooked[LIBC_HOOKS];

/* Get the STATUS of the file of the stream at FOOTPRINT, unless it has none or
   its buffer is the program's.  The loop may never use the stream, so it may
   be no stream at all.  */
static bool
get_status (struct guard *guard, size_t footprint, FILE *stream,
            struct stat *status)
{
  struct shape shape;
  if (dswp_is_filtered () || !dswp_footprint_shape (guard, footprint, &shape))
    return false;
  const uintptr_t address = shape.base + shape.extent->address;
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  stream = address ? (FILE *)address : stream;
  if (address ? !dswp_can_read (
                    guard, (struct span){ address, address + sizeof (FILE) })
              : !stream || shape.extent->size == DSWP_ANY_STREAM)
    return false;
  return !fstat (fileno (stream), status)
         && (!(stream->_flags & FOREIGN_BUFFER)
             || stream->_IO_buf_base == stream->_shortbuf);
}

bool
dswp_is_plain_stream (struct guard *guard, size_t footprint, bool is_input)
{
  struct stat file;
  return get_status (guard, footprint, is_input ? stdin : stdout, &file)
         && !((S_ISREG (file.st_mode) || S_ISBLK (file.st_mode))
              && dswp_may_be_mapped (file.st_ino));
}

bool
dswp_streams_are_apart (struct guard *guard, size_t input, size_t output)
{
  struct stat source, sink;
  return get_status (guard, input, stdin, &source)
         && get_status (guard, output, stdout, &sink)
         && S_ISREG (source.st_mode)
         && (source.st_dev != sink.st_dev || source.st_ino != sink.st_ino);
}

bool
dswp_is_libc_variable (uintptr_t address)
{
  return address == (uintptr_t)&errno || address == (uintptr_t)&stdin
         || address == (uintptr_t)&stdout;
}

void
dswp_note_libc_hook (enum libc_hook hook)
{
  store_relaxed (&is_hooked[hook], true);
}

bool
dswp_libc_is_plain (const struct dswp_libc_use *use)
{
  /* The compiler takes two functions to have two addresses.  */
  typeof (malloc) *volatile const allocator = malloc;
  return !(use->allocates && allocator != __libc_malloc)
         && !(use->formats && load_relaxed (&is_hooked[HOOK_CONVERSION]))
         && !(use->draws && load_relaxed (&is_hooked[HOOK_RANDOM_STATE]));
}
