/* Recursive walks with what a twin cannot copy: a call that must be a jump, a
   result or a variable that is no register, another calling convention.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* flags: -Wno-psabi */

#include <math.h>
#include <stdio.h>

struct tree
{
  struct tree *left, *right;
  double value;
};

static struct tree trees[4095];

[[gnu::noinline]] static double
leaf (const struct tree *node)
{
  return log (1 + exp (sin (node->value)));
}

static double
jumps_to_leaf (const struct tree *node)
{
  if (!node->left) [[gnu::musttail]]
    return leaf (node);
  return jumps_to_leaf (node->left) + jumps_to_leaf (node->right)
         + sin (node->value);
}

static double
jumps_to_itself (const struct tree *node, double sum)
{
  if (!node)
    return sum;
  sum = jumps_to_itself (node->left, sum + leaf (node));
  [[gnu::musttail]] return jumps_to_itself (node->right, sum);
}

#define WALK(name, type, ...)                                                 \
  __VA_ARGS__ static type name (const struct tree *node)                      \
  {                                                                           \
    if (!node)                                                                \
      return (type){};                                                        \
    const type left = name (node->left);                                      \
    return left + (int)(100 * leaf (node)) + name (node->right);              \
  }

typedef int wide_vector [[gnu::vector_size (128)]];

WALK (narrow_bits, unsigned _BitInt (7))
WALK (middling_bits, _BitInt (100))
WALK (wide_bits, _BitInt (300))
WALK (huge_bits, _BitInt (5000))
WALK (complex_number, _Complex long double)
WALK (quadruple, _Complex _Float128)
WALK (vector, wide_vector)
WALK (plain, double)
#ifdef __x86_64__
WALK (foreign, double, [[gnu::ms_abi, gnu::noinline]])
WALK (saves_nothing, double, [[gnu::preserve_none, gnu::noinline]])
#endif

[[gnu::noipa]] static double
enter_by_jump (const struct tree *node)
{
  [[gnu::musttail]] return plain (node);
}

/* A pipelined loop leaves its function's frame fit for a jump.  */
[[gnu::noipa]] static double
jump_after_loop (const struct tree *node)
{
  for (int i = 0; i < 4095; i++)
    trees[i].value = log (2 + sin (trees[i].value));
  [[gnu::musttail]] return enter_by_jump (node);
}

int
main (void)
{
  for (int i = 0; i < 4095; i++)
    trees[i] = (struct tree){ i < 2047 ? &trees[2 * i + 1] : nullptr,
                              i < 2047 ? &trees[2 * i + 2] : nullptr, i };
  printf ("%a %a %a\n", jumps_to_leaf (trees), jumps_to_itself (trees, 0),
          jump_after_loop (trees));
  printf ("%d %d %d %d\n", (int)narrow_bits (trees),
          (int)middling_bits (trees), (int)wide_bits (trees),
          (int)huge_bits (trees));
  printf ("%a %a %d\n", (double)complex_number (trees),
          (double)quadruple (trees), vector (trees)[31]);
#ifdef __x86_64__
  printf ("%a %a\n", foreign (trees), saves_nothing (trees));
#endif
}
