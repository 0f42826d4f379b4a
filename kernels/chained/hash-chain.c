/* Two integer recurrences in a counted loop.  A key is stretched again for
   each message number, and a tag absorbs every key in turn.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/harness.h"
#include "kernels/support/random.h"

constexpr int MESSAGE_COUNT = 150000;
constexpr int STRETCH_ROUNDS = 128;

/* Return WORD mixed many times over.  */
static uint64_t
stretch (uint64_t word)
{
  for (int step = 0; step < STRETCH_ROUNDS; step++)
    word = mix_bits (word + step);
  return word;
}

/* Return the tag after as many messages as the size_t at DATA says.  */
static double
hash_chain (const void *data)
{
  size_t count = *(const size_t *)data;
  uint64_t key = 0, tag = 0;
  for (size_t message = 0; message < count; message++)
    {
      key = stretch (key + message);
      tag = stretch (tag ^ key);
    }
  return bits_to_fraction (tag);
}

int
main (int argc, char **argv)
{
  size_t count = scaled_size (argc, argv, MESSAGE_COUNT);
  run_passes ((struct workload){ .function = hash_chain, .data = &count });
}
