/* As in the thesis, a light line has each trial's speedup, and a dark one
   their moving average.  None of the user's text is in gnuplot's script.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/show/curve.h"
#include "policy/library/support/files.h"
#include "policy/library/support/memory.h"
#include "policy/library/text/names.h"
#include <err.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int WINDOW = 10;

const char *
curve_terminal (const char *path)
{
  static const char *const terminals[][2]
      = { { ".svg", "svg background 'white'" },
          { ".png", "pngcairo" },
          { ".pdf", "pdfcairo" } };
  const char *suffix = strrchr (path, '.');
  for (unsigned index = 0; suffix && index < LENGTH_OF (terminals); index++)
    if (strcasecmp (suffix, terminals[index][0]) == 0)
      return terminals[index][1];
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

static void
write_script (FILE *script, const char *terminal,
              const struct program *programs, unsigned count)
{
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
           terminal, count, count, WINDOW);
}

/* What to plot, and for which terminal.  */
struct plot
{
  const char *terminal;
  const struct program *programs;
  unsigned count;
};

static bool
fill_picture (FILE *file, const void *data)
{
  const struct plot *plot = data;
  char *command
      = format_text ("gnuplot > /proc/%d/fd/%d", getpid (), fileno (file));
  FILE *script = popen (command, "w");
  free (command);
  if (!script)
    return false;
  write_script (script, plot->terminal, plot->programs, plot->count);
  const int status = pclose (script);
  errno = 0;
  return status == 0;
}

void
plot_curves (const char *path, const struct program *programs, unsigned count)
{
  const struct plot plot = { curve_terminal (path), programs, count };
  if (!replace_file (path, fill_picture, &plot, false))
    errx (EXIT_FAILURE, "cannot write %s: %s", path,
          errno ? strerror (errno) : "gnuplot failed");
}
