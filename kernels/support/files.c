/* Making a kernel's files, and summing up the one that it wrote.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/files.h"

#include <err.h>
#include <stdlib.h>

#include "kernels/support/random.h"

/* Return a hash of what the last pass wrote to the files at DATA, and rewind
   them.  */
static double
digest_output (const void *data)
{
  const struct files *files = data;
  long length = ftell (files->output);
  if (length < 0 || fflush (files->output) != 0)
    err (EXIT_FAILURE, "cannot write the output");

  uint64_t hash = 0;
  rewind (files->output);
  for (long index = 0; index < length; index++)
    hash = mix_bits (hash + getc_unlocked (files->output));
  rewind (files->output);
  rewind (files->input);
  return bits_to_fraction (hash);
}

void
run_on_files (kernel_function *function, size_t line_count)
{
  struct files files = { tmpfile (), tmpfile () };
  if (!files.input || !files.output)
    err (EXIT_FAILURE, "cannot create a temporary file");
  for (size_t line = 0; line < line_count; line++)
    fprintf (files.input, "%.15f\n", random_fraction ());
  if (fflush (files.input) != 0)
    err (EXIT_FAILURE, "cannot write the input");
  rewind (files.input);

  run_passes ((struct workload){
      .function = function, .data = &files, .digest = digest_output });
  fclose (files.input);
  fclose (files.output);
}
