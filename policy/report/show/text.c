/* The report as text.  Lines begin with their place, as a compiler's do.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/show/show.h"
#include <ctype.h>

/* The most dependences that are listed for a loop.  */
constexpr int MOST_LISTED = 3;

static const char *
place_of (unsigned point)
{
  return phrase ("%s:%u", file_name_of (point), point_at (point)->line);
}

/* Write a line of TEXT about POINT.  Control characters in a name must not
   reach a terminal.  */
static void
put_line (unsigned point, const char *label, const char *text)
{
  for (const char *byte = phrase ("%s: %s%s", place_of (point), label, text);
       *byte; byte++)
    putchar (iscntrl ((unsigned char)*byte) ? '?' : *byte);
  putchar ('\n');
}

static void
show_dependence (const struct carried *each)
{
  put_line (each->fact.to, "  ",
            phrase ("%s %s on %s, after %s, %.0f times",
                    nature_names[each->nature],
                    relation_names[each->fact.relation],
                    *each->name ? each->name : "a value",
                    place_of (each->fact.from), each->fact.count));
}

static void
show_loop (const struct finding *loop)
{
  put_line (loop->point, phrase ("loop: %s; ", pattern_names[loop->pattern]),
            describe_size (loop));
  put_line (loop->point, "  ", describe_verdict (loop));
  if (loop->history)
    put_line (loop->point, "  at run time: ", loop->history);
  const struct carried *listed[MOST_LISTED];
  const unsigned count = list_dependences (loop, listed, MOST_LISTED);
  FOR_EACH (each, listed, loop->ruling == RULING_PIPELINED ? 0 : count)
    show_dependence (*each);
}

void
show_text (const struct findings *findings)
{
  printf ("Hot loops, from %u run%s:%s\n", profile.run_count,
          profile.run_count == 1 ? "" : "s",
          findings->loop_count ? "" : " none");
  FOR_EACH (loop, findings->loops, findings->loop_count)
    show_loop (loop);
  printf ("\nSuggestions, by expected gain on %u threads:%s\n",
          findings->threads, findings->suggestion_count ? "" : " none");
  FOR_EACH (each, findings->suggestions, findings->suggestion_count)
    put_line (each->point, phrase ("suggestion: %.2fx: ", each->gain),
              describe_advice (each));
  putchar ('\n');
  FOR_EACH (loop, findings->loops, findings->loop_count)
    if (loop->disproof)
      put_line (loop->point, "warning: ", describe_disproof (loop));
  for (unsigned index = 0; caveat (index); index++)
    puts (caveat (index));
}
