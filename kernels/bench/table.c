/* Printing the table: a row per kernel, geometric means per set, and a group
   of columns per metric.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/bench/table.h"

#include <math.h>
#include <string.h>

#include "kernels/bench/statistics.h"

constexpr int LABEL_WIDTH = 30;
constexpr int NUMBER_WIDTH = 5;
constexpr int COLUMN_LIMIT = METRIC_COUNT * VARIANT_LIMIT;
constexpr int MILLISECONDS_PER_SECOND = 1000;

/* The variant whose CPU time is shown.  */
static const char subject_name[] = "dswp";

/* The headings of the groups of columns.  */
static const char *const metric_names[METRIC_COUNT] = {
  [METRIC_FIRST_PASS] = "first",
  [METRIC_LATER_PASSES] = "later",
  [METRIC_CPU] = "CPU",
};

/* One metric of one variant.  The first variant's columns hold milliseconds,
   and the others ratios.  */
struct column
{
  enum metric metric;
  int variant;
};

struct table
{
  const struct options *options;
  /* An element per kernel.  */
  const struct timings *timings;
  struct column columns[COLUMN_LIMIT];
  int column_count;
};

/* The kernels with indices from BEGIN up to, but not including, END.  */
struct kernel_range
{
  int begin, end;
};

/* Return whether COLUMN holds times rather than ratios.  */
static bool
holds_times (struct column column)
{
  return column.variant == 0;
}

/* Return whether the table for OPTIONS has COLUMN.  */
static bool
is_shown (const struct options *options, struct column column)
{
  const struct variant *variant = &options->variants[column.variant];
  bool compared = variant->baseline != column.variant;
  if (column.metric == METRIC_CPU)
    return compared && strcmp (variant->name, subject_name) == 0;
  return compared || holds_times (column);
}

/* Give TABLE its columns.  */
static void
choose_columns (struct table *table)
{
  for (enum metric metric = 0; metric < METRIC_COUNT; metric++)
    for (int variant = 0; variant < table->options->variant_count; variant++)
      {
        struct column column = { metric, variant };
        if (is_shown (table->options, column))
          table->columns[table->column_count++] = column;
      }
}

/* Return the number for KERNEL in COLUMN of TABLE, or NaN if it has none.  */
static double
cell_value (const struct table *table, int kernel, struct column column)
{
  int rounds = table->options->rounds;
  int baseline = table->options->variants[column.variant].baseline;
  const struct timings *timings = &table->timings[kernel];
  const double *own = timings->seconds[column.variant][column.metric];
  const double *base = timings->seconds[baseline][column.metric];

  if (isnan (own[0]))
    return NAN;
  if (holds_times (column))
    return spread_of (own, rounds).median * MILLISECONDS_PER_SECOND;
  if (column.metric == METRIC_CPU)
    return median_ratio (own, base, rounds);
  return median_ratio (base, own, rounds);
}

/* Return the geometric mean of COLUMN of TABLE over RANGE, leaving out the
   kernel with index OMITTED.  It is NaN if any cell is.  */
static double
column_mean (const struct table *table, struct column column,
             struct kernel_range range, int omitted)
{
  double logarithms = 0;
  int count = 0;
  for (int kernel = range.begin; kernel < range.end; kernel++)
    if (kernel != omitted)
      {
        logarithms += log (cell_value (table, kernel, column));
        count++;
      }
  return exp (logarithms / count);
}

/* Return whether column INDEX of TABLE is the first of its group.  */
static bool
starts_group (const struct table *table, int index)
{
  return index == 0
         || table->columns[index].metric != table->columns[index - 1].metric;
}

/* Return the heading of column INDEX of TABLE.  */
static const char *
column_heading (const struct table *table, int index)
{
  struct column column = table->columns[index];
  return holds_times (column) ? "ms"
                              : table->options->variants[column.variant].name;
}

/* Print what precedes a cell in column INDEX of TABLE, and return the width
   of the cell.  */
static int
start_cell (const struct table *table, int index)
{
  fputs (starts_group (table, index) ? " | " : " ", stdout);
  int width = (int)strlen (column_heading (table, index));
  return width < NUMBER_WIDTH ? NUMBER_WIDTH : width;
}

/* Print the two lines of TABLE's headings.  */
static void
print_headings (const struct table *table)
{
  printf ("%-*s", LABEL_WIDTH, "");
  for (int index = 0; index < table->column_count; index++)
    {
      const char *group = metric_names[table->columns[index].metric];
      int width = start_cell (table, index);
      printf ("%-*s", width, starts_group (table, index) ? group : "");
    }

  printf ("\n%-*s", LABEL_WIDTH, "");
  for (int index = 0; index < table->column_count; index++)
    printf ("%*s", start_cell (table, index), column_heading (table, index));
  putchar ('\n');
}

/* Print a row of TABLE with LABEL, and the means over RANGE without the
   kernel with index OMITTED.  */
static void
print_row (const struct table *table, const char *label,
           struct kernel_range range, int omitted)
{
  printf ("%-*s", LABEL_WIDTH, label);
  for (int index = 0; index < table->column_count; index++)
    {
      struct column column = table->columns[index];
      double value = column_mean (table, column, range, omitted);
      int width = start_cell (table, index);
      if (isnan (value))
        printf ("%*s", width, "-");
      else
        printf ("%*.*f", width, holds_times (column) ? 0 : 2, value);
    }
  putchar ('\n');
}

/* Return the length of the part "SET/" of KERNEL.  */
static int
set_prefix_length (const char *kernel)
{
  return (int)strcspn (kernel, "/") + 1;
}

/* Return the kernels of OPTIONS in the set that starts at index BEGIN.  */
static struct kernel_range
set_at (const struct options *options, int begin)
{
  const char *first = options->kernels[begin];
  int end = begin + 1;
  while (end < options->kernel_count
         && strncmp (options->kernels[end], first, set_prefix_length (first))
                == 0)
    end++;
  return (struct kernel_range){ begin, end };
}

/* Print the rows of TABLE for the kernels in SET, and their means.  */
static void
print_set (const struct table *table, struct kernel_range set)
{
  const int none = -1;
  const struct options *options = table->options;
  int prefix = set_prefix_length (options->kernels[set.begin]);
  printf ("%.*s\n", prefix - 1, options->kernels[set.begin]);

  char label[LABEL_WIDTH + 1];
  int apart = none;
  for (int kernel = set.begin; kernel < set.end; kernel++)
    {
      const char *name = options->kernels[kernel];
      snprintf (label, sizeof label, "  %s", name + prefix);
      print_row (table, label, (struct kernel_range){ kernel, kernel + 1 },
                 none);
      if (options->apart && strcmp (name, options->apart) == 0)
        apart = kernel;
    }

  if (set.end - set.begin == 1)
    return;
  print_row (table, "  geometric mean", set, none);
  if (apart != none)
    {
      snprintf (label, sizeof label, "  ... without %s",
                options->apart + prefix);
      print_row (table, label, set, apart);
    }
}

/* Say how to read the table for OPTIONS.  */
static void
print_legend (const struct options *options)
{
  const char *plain = options->variants[0].name;
  printf (
      "first, later: speedup over %s on the first pass and on later ones.\n",
      plain);
  for (int index = 0; index < options->variant_count; index++)
    {
      const struct variant *variant = &options->variants[index];
      if (variant->baseline != 0 && variant->baseline != index)
        printf ("%s: speedup over %s instead.\n", variant->name,
                options->variants[variant->baseline].name);
    }
  printf ("ms: one pass of %s.  CPU: time used, over %s's; lower is better.\n",
          plain, plain);
  printf ("Medians of paired ratios.  Rounds: %d.  Mode: %s.  All outputs "
          "match.\n",
          options->rounds, mode_names[options->mode]);
}

void
print_table (const struct options *options, const struct timings *timings,
             const double *scalings)
{
  struct table table = { .options = options, .timings = timings };
  choose_columns (&table);
  print_headings (&table);
  for (int begin = 0; begin < options->kernel_count;)
    {
      struct kernel_range set = set_at (options, begin);
      print_set (&table, set);
      begin = set.end;
    }

  struct spread scaling = spread_of (scalings, options->rounds);
  printf ("\nTwo-core scaling of plain arithmetic: %.2f (%.2f to %.2f).\n",
          scaling.median, scaling.lowest, scaling.highest);
  print_legend (options);
}
