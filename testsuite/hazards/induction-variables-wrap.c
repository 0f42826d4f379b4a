/* Narrow, unsigned, floating and geometric variables advance with the loop;
 * none equals its start plus a wide multiple of its step.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 70000
};
uint64_t out[N];

OPAQUE static void
run (uint8_t byte, int16_t half, uint32_t word, int step)
{
  struct
  {
    unsigned bits : 5;
  } field = { 3 };
  float position = 0;
  uint32_t power = 1, triangle = 0;
  _Bool toggle = 0;
  for (int i = 0; i < N; i++)
    {
      out[i] = churn ((uint64_t)byte + half + word + field.bits + power
                      + triangle + toggle + (uint64_t)(position * 64));
      byte += step;
      half -= step;
      word += 0x10001u * step;
      field.bits += 3;
      position += 0.1f;
      power *= 3;
      triangle += word;
      toggle = !toggle;
    }
  printf ("%d %d %u %d %a\n", byte, half, word, field.bits, position);
  show ("out", out, sizeof out);
}

int
main (void)
{
  run (250, -32000, 0xfffffff0u, 7);
  run (0, 32767, 5, -129);
  return 0;
}
