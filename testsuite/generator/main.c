/* The loop generator: prints a valid, deterministic C program of random loops.

       generate [--only=LOOP] SEED [LOOPS]

   The program prints a checksum after each loop's own output.  A loop depends
   only on the seed and its number, so --only gives it alone, unchanged.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/function.h"
#include "testsuite/generator/support.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int DEFAULT_LOOPS = 20;
constexpr int MAX_LOOPS = 100000;
constexpr int DECIMAL = 10;
constexpr int EXIT_USAGE = 2;

/* The loops to print: those of SEED from FIRST up to but excluding END.  */
struct request
{
  uint64_t seed;
  unsigned first;
  unsigned end;
};

[[noreturn]] static void
usage (void)
{
  fputs ("Usage: generate [--only=LOOP] SEED [LOOPS]\n", stderr);
  exit (EXIT_USAGE);
}

/* The number in WORD, which may not exceed LIMIT.  */
static uint64_t
parse_number (const char *word, uint64_t limit)
{
  char *end;
  errno = 0;
  uintmax_t number = strtoumax (word, &end, DECIMAL);
  if (!isdigit ((unsigned char)*word) || *end || errno || number > limit)
    usage ();
  return number;
}

/* What the command line WORDS, which end with a null pointer, ask for.  */
static struct request
parse_request (char **words)
{
  static const char option[] = "--only=";
  struct request request = { .end = DEFAULT_LOOPS };
  const char *only = nullptr;
  if (*words && strncmp (*words, option, strlen (option)) == 0)
    only = *words++ + strlen (option);
  if (!*words)
    usage ();
  request.seed = parse_number (*words++, UINT64_MAX);
  if (*words)
    request.end = parse_number (*words++, MAX_LOOPS);
  if (*words)
    usage ();
  if (only)
    {
      request.first = parse_number (only, MAX_LOOPS);
      request.end = request.first + 1;
    }
  return request;
}

int
main (int argc, char **argv)
{
  struct request request = parse_request (argv + (argc > 0));
  printf ("/* Random loops from seed %" PRIu64 ".  */\n\n", request.seed);
  print_support ();
  for (unsigned number = request.first; number < request.end; number++)
    print_loop (request.seed, number);
  printf ("int\nmain (void)\n{\n");
  for (unsigned number = request.first; number < request.end; number++)
    printf ("  test_%u ();\n", number);
  printf ("  return 0;\n}\n");
  return fflush (stdout) || ferror (stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
