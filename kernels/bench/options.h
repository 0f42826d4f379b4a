/* The driver's command line: which programs to run, and how.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

constexpr int VARIANT_LIMIT = 16;
constexpr int ROUND_LIMIT = 101;

/* The conditions under which programs run.  */
enum mode
{
  MODE_NORMAL,
  MODE_ONE_CPU,
  MODE_TWO_COPIES,
  MODE_COUNT
};

/* One way to build the kernels.  */
struct variant
{
  /* Its column's heading, and the directory of its programs.  */
  const char *name;
  /* The index of the variant that it is compared with.  A baseline has its
     own index here, and gets no column.  */
  int baseline;
  /* Whether it is built from other sources.  A kernel need not have a twin,
     and a twin's results may differ in the last bits.  */
  bool twin;
};

struct options
{
  /* The programs are DIRECTORY/VARIANT/SET/NAME.  */
  const char *directory;
  /* The kernels, each as SET/NAME, with those of a set together.  */
  char **kernels;
  int kernel_count;
  /* The variants.  The first is a baseline.  */
  struct variant variants[VARIANT_LIMIT];
  int variant_count;
  /* If not null, a kernel whose set gets a second mean without it.  */
  const char *apart;
  /* If not null, the argument of every program.  */
  char *scale;
  int rounds;
  enum mode mode;
};

/* How the command line spells each mode.  */
extern const char *const mode_names[MODE_COUNT];

/* Return the options in ARGV, or exit with a message.  */
struct options parse_options (int argc, char **argv);
