/* As in the thesis, a light line has each trial's speedup, and a dark one
   their moving average.  None of the user's text is in gnuplot's script.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/files.h"
#include "policy/train/results.h"
#include <err.h>
#include <errno.h>
#include <math.h>

constexpr int WINDOW = 10;

const char *
curve_terminal (const char *path)
{
  static const char *const terminals[][2]
      = { { ".svg", "svg background 'white'" },
          { ".png", "pngcairo" },
          { ".pdf", "pdfcairo" } };
  const char *suffix = strrchr (path, '.');
  FOR_EACH (pair, terminals, suffix ? LENGTH_OF (terminals) : 0)
    if (strcasecmp (suffix, (*pair)[0]) == 0)
      return (*pair)[1];
  return nullptr;
}

static void
write_points (FILE *script, const struct program *program)
{
  double sum = 0;
  for (unsigned trial = 0; trial < program->trial_count; trial++)
    {
      sum += program->curve[trial]
             - (trial < WINDOW ? 0 : program->curve[trial - WINDOW]);
      fprintf (script, "%u %g %g\n", trial + 1, program->curve[trial],
               sum / fmin (trial + 1, WINDOW));
    }
  fputs ("\n\n", script);
}

void
plot_curves (const char *path, const struct program *programs)
{
  const unsigned count = options.program_count;
  SCOPED char *text = nullptr;
  FILE *script = open_text (&text);
  fputs ("$trials << end\n", script);
  for (unsigned index = 0; index < count; index++)
    write_points (script, &programs[index]);
  fprintf (script,
           "end\nset terminal %s\nset xlabel 'Trial'\nset ylabel 'Speedup'\n"
           "set xrange [0:*]\nset yrange [0:*]\nset offsets 0, 0, 0.1, 0\n"
           "set key bottom right\n"
           "plot for [p=1:%u] $trials index p-1 using 1:2 with lines "
           "linecolor 'gray' notitle, "
           "for [p=1:%u] $trials index p-1 using 1:3 with lines linewidth 2 "
           "linecolor p title 'Program '.p.', mean of %d trials'\n",
           curve_terminal (path), count, count, WINDOW);
  fclose (script);
  size_t length;
  SCOPED char *picture
      = run_filter ((char *[]){ "gnuplot", nullptr }, text, &length);
  if (!picture)
    errx (EXIT_FAILURE, "cannot write %s: gnuplot failed%s%s", path,
          errno ? ": " : "", errno ? strerror (errno) : "");
  if (!replace_file (path, picture, length, false))
    err (EXIT_FAILURE, "cannot write %s", path);
}
