/* Multiplicative hashing, by the golden ratio.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/digest.h"

constexpr uint64_t golden_ratio = UINT64_C (0x9e3779b97f4a7c15);
constexpr unsigned half_word = 32;

uint64_t
digest_number (uint64_t digest, uint64_t number)
{
  const uint64_t product = ((digest + golden_ratio) ^ number) * golden_ratio;
  return product ^ product >> half_word;
}

uint64_t
digest_text (uint64_t digest, const char *text)
{
  do
    digest = digest_number (digest, (unsigned char)*text);
  while (*text++);
  return digest;
}
