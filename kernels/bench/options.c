/* Parsing the driver's command line.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/bench/options.h"

#include <argp.h>
#include <err.h>
#include <stdlib.h>
#include <string.h>

constexpr int DEFAULT_ROUNDS = 7;

const char *const mode_names[MODE_COUNT] = {
  [MODE_NORMAL] = "normal",
  [MODE_ONE_CPU] = "one-cpu",
  [MODE_TWO_COPIES] = "two-copies",
};

static const struct argp_option option_table[] = {
  { "directory", 'd', "DIR", 0, "Run DIR/VARIANT/SET/NAME", 0 },
  { "variant", 'v', "NAME[:BASELINE]", 0,
    "Add a baseline, or a variant to compare with an earlier one", 0 },
  { "twin", 't', "NAME:BASELINE", 0,
    "Add a variant that may be missing or differ in the last bits", 0 },
  { "apart", 'a', "SET/NAME", 0, "Also give the set's mean without NAME", 0 },
  { "scale", 's', "FACTOR", 0, "Scale the size of each kernel", 0 },
  { "rounds", 'r', "COUNT", 0, "Run each program COUNT times", 0 },
  { "mode", 'm', "MODE", 0, "normal, one-cpu or two-copies", 0 },
  { 0 },
};

/* Return the index of the variant called NAME in OPTIONS.  */
static int
find_variant (const struct options *options, const char *name)
{
  for (int index = 0; index < options->variant_count; index++)
    if (strcmp (options->variants[index].name, name) == 0)
      return index;
  errx (EXIT_FAILURE, "baseline '%s' is not an earlier variant", name);
}

/* Add to OPTIONS the variant that TEXT describes, as a twin if TWIN.  */
static void
add_variant (struct options *options, char *text, bool twin)
{
  if (options->variant_count == VARIANT_LIMIT)
    errx (EXIT_FAILURE, "more than %d variants", VARIANT_LIMIT);

  const char *name = strsep (&text, ":");
  if (twin && !text)
    errx (EXIT_FAILURE, "twin '%s' needs a baseline", name);
  int baseline = text ? find_variant (options, text) : options->variant_count;
  options->variants[options->variant_count++]
      = (struct variant){ name, baseline, twin };
}

/* Return the number of rounds that TEXT spells.  */
static int
parse_rounds (const char *text)
{
  const int decimal = 10;
  char *end;
  long rounds = strtol (text, &end, decimal);
  if (*end != '\0' || rounds < 1 || rounds > ROUND_LIMIT)
    errx (EXIT_FAILURE, "rounds must be from 1 to %d, not '%s'", ROUND_LIMIT,
          text);
  return (int)rounds;
}

/* Return the mode that TEXT names.  */
static enum mode
parse_mode (const char *text)
{
  for (enum mode mode = 0; mode < MODE_COUNT; mode++)
    if (strcmp (mode_names[mode], text) == 0)
      return mode;
  errx (EXIT_FAILURE, "mode must be %s, %s or %s, not '%s'",
        mode_names[MODE_NORMAL], mode_names[MODE_ONE_CPU],
        mode_names[MODE_TWO_COPIES], text);
}

/* Record option KEY, with ARGUMENT, in the options that STATE carries.  */
static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct options *options = state->input;
  switch (key)
    {
    case 'd':
      options->directory = argument;
      return 0;
    case 'v':
    case 't':
      add_variant (options, argument, key == 't');
      return 0;
    case 'a':
      options->apart = argument;
      return 0;
    case 's':
      options->scale = argument;
      return 0;
    case 'r':
      options->rounds = parse_rounds (argument);
      return 0;
    case 'm':
      options->mode = parse_mode (argument);
      return 0;
    case ARGP_KEY_ARGS:
      options->kernels = state->argv + state->next;
      options->kernel_count = state->argc - state->next;
      return 0;
    default:
      return ARGP_ERR_UNKNOWN;
    }
}

struct options
parse_options (int argc, char **argv)
{
  static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .args_doc = "SET/NAME...",
    .doc = "Time builds of kernels against each other, and check them.",
  };
  struct options options = { .directory = ".", .rounds = DEFAULT_ROUNDS };
  argp_parse (&parser, argc, argv, 0, nullptr, &options);

  if (options.kernel_count == 0 || options.variant_count == 0)
    errx (EXIT_FAILURE, "name at least one variant and one kernel");
  for (int index = 0; index < options.kernel_count; index++)
    if (!strchr (options.kernels[index], '/'))
      errx (EXIT_FAILURE, "'%s' is not SET/NAME", options.kernels[index]);
  return options;
}
