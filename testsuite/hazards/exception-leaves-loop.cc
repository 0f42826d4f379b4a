/* The first failing element throws; the handler sees exactly the elements
   before it written, and the guard has been destroyed once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <cinttypes>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

static uint64_t
decode (uint64_t x)
{
  for (int r = 0; r < 56; r++)
    {
      x = x * 0xa24baed4963ee407u + 0x51;
      x ^= x >> 27 ^ x >> 43;
    }
  return x;
}

static uint64_t
checksum (const uint64_t *v, size_t n)
{
  uint64_t h = 0;
  for (size_t i = 0; i < n; i++)
    h = (h ^ h >> 32) * 1000003 + v[i];
  return h;
}

struct Guard
{
  const char *name;
  ~Guard () { std::printf ("release %s\n", name); }
};

static void
decode_all (std::vector<uint64_t> &v, uint64_t modulus)
{
  Guard guard{ "decoder" };
  for (size_t i = 0; i < v.size (); i++)
    {
      uint64_t d = decode (v[i] + i);
      if (i > 110000 && d % modulus == 0)
        throw std::range_error ("element " + std::to_string (i));
      v[i] = d;
    }
}

int
main ()
{
  std::vector<uint64_t> v (150000, 9);
  for (uint64_t modulus : { 101u, 4000000007u, 5003u })
    {
      try
        {
          decode_all (v, modulus);
          std::puts ("complete");
        }
      catch (const std::range_error &e)
        {
          std::printf ("failed at %s\n", e.what ());
        }
      std::printf ("%016" PRIx64 "\n", checksum (v.data (), v.size ()));
    }
}
