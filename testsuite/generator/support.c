/* The fixed text at the start of every generated program.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/support.h"

#include "testsuite/generator/loop.h"

#include <stdio.h>

/* Types and data.  The plugin is kept out of SUPPORT functions, which saves
   time and keeps them fit to judge the loops.  */
static const char declarations[]
    = "#include <errno.h>\n"
      "#include <math.h>\n"
      "#include <stdint.h>\n"
      "#include <stdio.h>\n"
      "\n"
      "#if __has_attribute (no_dswp)\n"
      "#define SUPPORT static __attribute__ ((noipa, cold, unused, no_dswp))\n"
      "#else\n"
      "#define SUPPORT static __attribute__ ((noipa, cold, unused))\n"
      "#endif\n"
      "#define CALLEE static __attribute__ ((noinline, unused))\n"
      "\n"
      "typedef __int128 int128;\n"
      "typedef unsigned __int128 uint128;\n"
      "typedef long double extended;\n"
      "\n"
      "struct node {\n"
      "  struct node *next, *left, *right, *buddy;\n"
      "  long position;\n"
      "  double weight;\n"
      "  uint32_t key;\n"
      "};\n"
      "\n"
      "static struct node nodes[MAX_EXTENT], *head;\n"
      "static int shuffled[MAX_EXTENT], repeating[MAX_EXTENT];\n"
      "static int buckets[MAX_EXTENT], successors[MAX_EXTENT];\n"
      "static char letters[MAX_EXTENT];\n"
      "static uint64_t noise, checksum, ledger[16], ticket;\n"
      "\n";

/* What the loops call.  */
static const char callees[]
    = "static inline uint64_t scramble (uint64_t x) {\n"
      "  x = (x + 1) * 0x9e3779b97f4a7c15u;\n"
      "  return x ^ x >> 29;\n"
      "}\n"
      "static inline long quantize (double x) {\n"
      "  return fabs (x) < 1e12 ? (long) (x * 4096) : 3;\n"
      "}\n"
      "CALLEE uint64_t churn (uint64_t x) {\n"
      "  return scramble (scramble (scramble (scramble (x))));\n"
      "}\n"
      "CALLEE double converge (double x) {\n"
      "  return x + 3 / (1 + x * x / (2 + x * x / (3 + x * x)));\n"
      "}\n"
      "CALLEE uint64_t consult (uint64_t x) {\n"
      "  return scramble (x + ledger[x % 16]);\n"
      "}\n"
      "CALLEE uint64_t deposit (uint64_t x) {\n"
      "  return ledger[x % 16] = ledger[x % 16] * 3 + x;\n"
      "}\n"
      "CALLEE uint64_t next_ticket (uint64_t x) {\n"
      "  return x ^ (ticket = scramble (ticket));\n"
      "}\n"
      "\n";

/* Noise and checksums.  All NaNs count as one; other reals count with every
   bit, which takes two doubles for a long double.  */
static const char checksums[]
    = "SUPPORT uint64_t draw (void) { return noise = scramble (noise); }\n"
      "SUPPORT uint128 draw_integer (void) {\n"
      "  uint128 high = draw ();\n"
      "  return high << 64 | draw ();\n"
      "}\n"
      "SUPPORT extended draw_real (void) {\n"
      "  return (extended) (draw () % 100003) / 20011 - 0.125;\n"
      "}\n"
      "SUPPORT void record_integer (uint128 x) {\n"
      "  checksum = scramble (scramble (checksum ^ x) ^ x >> 64);\n"
      "}\n"
      "SUPPORT void record_real (extended x) {\n"
      "  union { double parts[2]; uint128 bits; } image = { { 0.1, 0.1 } };\n"
      "  if (x == x)\n"
      "    image.parts[0] = x;\n"
      "  if (isfinite (image.parts[0]) && x == x)\n"
      "    image.parts[1] = x - image.parts[0];\n"
      "  record_integer (image.bits);\n"
      "}\n"
      "SUPPORT void report (int number) {\n"
      "  printf (\"loop %d: %016llx\\n\", number, (unsigned long long) "
      "checksum);\n"
      "  fflush (stdout);\n"
      "  checksum = 0;\n"
      "}\n"
      "\n";

/* The functions that exist once for each type.  */
static const char per_type[]
    = "#define SUPPORT_TYPE(T, KIND) \\\n"
      "  CALLEE T peek_##T (const T *p) { return p[1]; } \\\n"
      "  CALLEE void poke_##T (T *p, T x) { p[1] = x; } \\\n"
      "  SUPPORT void fill_##T (T *p, long n) { \\\n"
      "    while (n--) *p++ = draw_##KIND (); \\\n"
      "  } \\\n"
      "  SUPPORT void record_all_##T (const T *p, long n) { \\\n"
      "    while (n--) record_##KIND (*p++); \\\n"
      "  } \\\n"
      "  SUPPORT void link_##T (T **rows, T *p, long n, int overlap) { \\\n"
      "    for (long i = 0; i < n; i++) \\\n"
      "      rows[i] = overlap && i && draw () % 16 == 0 \\\n"
      "                ? rows[i - 1] : p + i * ROW_WIDTH; \\\n"
      "  }\n"
      "\n";

/* Setting up the shared data before a call, and recording it afterwards.  The
   nodes form both a list and a tree that start at "head".  */
static const char structures[]
    = "SUPPORT void shuffle (long n) {\n"
      "  for (long i = 0; i < n; i++) {\n"
      "    long other = draw () % (i + 1);\n"
      "    shuffled[i] = shuffled[other];\n"
      "    shuffled[other] = i;\n"
      "  }\n"
      "}\n"
      "SUPPORT void link_nodes (long count) {\n"
      "  shuffle (count);\n"
      "  head = NULL;\n"
      "  successors[count] = -1;\n"
      "  for (long i = 0; i < count; i++) {\n"
      "    struct node *node = &nodes[shuffled[i]];\n"
      "    *node = (struct node) { head, NULL, NULL, node, i };\n"
      "    node->weight = draw_real ();\n"
      "    node->key = draw ();\n"
      "    if (head && draw () % 8 == 0)\n"
      "      node->buddy = head;\n"
      "    head = node;\n"
      "    successors[shuffled[i]] = successors[count];\n"
      "    successors[count] = shuffled[i];\n"
      "  }\n"
      "  for (struct node *node = head; node && node->next; node = "
      "node->next) {\n"
      "    struct node **link = &head;\n"
      "    while (*link)\n"
      "      link = draw () % 3 ? &(*link)->left : &(*link)->right;\n"
      "    *link = node->next;\n"
      "  }\n"
      "}\n"
      "SUPPORT void prepare (long count, long extent) {\n"
      "  link_nodes (count);\n"
      "  shuffle (extent);\n"
      "  for (long i = 0; i < extent; i++) {\n"
      "    repeating[i] = shuffled[i > 2 && draw () % 50 == 0 ? i - 3 : i];\n"
      "    buckets[i] = draw () % ROW_WIDTH;\n"
      "    letters[i] = i < count ? 'a' + i % 26 : 0;\n"
      "  }\n"
      "  for (int i = 0; i < 16; i++)\n"
      "    ledger[i] = ticket = draw ();\n"
      "  errno = EINTR;\n"
      "}\n"
      "SUPPORT void finish (long result) {\n"
      "  record_integer (errno);\n"
      "  record_integer (result);\n"
      "  record_integer (ticket);\n"
      "  for (int i = 0; i < 16; i++)\n"
      "    record_integer (ledger[i]);\n"
      "  for (struct node *node = head; node; node = node->next) {\n"
      "    record_real (node->weight);\n"
      "    record_integer (node->key);\n"
      "  }\n"
      "}\n"
      "\n";

void
print_support (void)
{
  printf ("enum { MAX_EXTENT = %d, ROW_WIDTH = %d };\n\n", MAX_EXTENT,
          ROW_WIDTH);
  printf ("%s%s%s%s%s", declarations, callees, checksums, structures,
          per_type);
  print_type_support ();
  putchar ('\n');
}
