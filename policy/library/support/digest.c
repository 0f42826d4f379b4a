/* Multiplicative hashing, by the golden ratio.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/digest.h"
#include <string.h>

constexpr uint64_t golden_ratio = UINT64_C (0x9e3779b97f4a7c15);
constexpr unsigned half_word = 32;

uint64_t
digest_number (uint64_t digest, uint64_t number)
{
  const uint64_t product = ((digest + golden_ratio) ^ number) * golden_ratio;
  return product ^ product >> half_word;
}

uint64_t
digest_bytes (uint64_t digest, const void *bytes, size_t count)
{
  for (const unsigned char *byte = bytes; count > 0; count--)
    digest = digest_number (digest, *byte++);
  return digest;
}

uint64_t
digest_text (uint64_t digest, const char *text)
{
  return digest_bytes (digest, text, strlen (text) + 1);
}
