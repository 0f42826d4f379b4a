/* The report as text.  Lines begin with their place, as a compiler's do.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/show/show.h"
#include <ctype.h>
#include <stdlib.h>

/* The most dependences that are listed for a loop.  */
constexpr int MOST_LISTED = 3;

/* Control characters in a name must not reach a terminal.  */
static void
put (const char *text)
{
  for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
    putchar (iscntrl (*byte) ? '?' : *byte);
}

static void
put_place (unsigned point)
{
  put (file_name_of (point));
  printf (":%u", site_at (point)->point.line);
}

static void
begin_line (unsigned point, const char *kind)
{
  put_place (point);
  printf (": %s", kind);
}

static void
end_line (teller *tell, const struct finding *found)
{
  char *text = sentence (tell, found);
  put (text);
  putchar ('\n');
  free (text);
}

static void
show_dependences (const struct finding *loop)
{
  for (unsigned index = 0, listed = 0;
       index < loop->carried.count && listed < MOST_LISTED; index++)
    {
      const struct carried *each = &loop->carried.members[index];
      if (is_repetition (loop, index))
        continue;
      listed++;
      begin_line (each->fact.to, "  ");
      printf ("%s %s on ", nature_names[each->nature],
              relation_names[each->fact.relation]);
      put (*each->name ? each->name : "a value");
      fputs (", after ", stdout);
      put_place (each->fact.from);
      printf (", %.0f times\n", each->fact.count);
    }
}

static void
show_loop (const struct finding *loop)
{
  begin_line (loop->point, "loop: ");
  printf ("%s; ", pattern_names[loop->pattern]);
  end_line (tell_size, loop);
  begin_line (loop->point, "  ");
  end_line (tell_verdict, loop);
  if (loop->history)
    {
      begin_line (loop->point, "  at run time: ");
      put (loop->history);
      putchar ('\n');
    }
  if (loop->ruling != RULING_PIPELINED)
    show_dependences (loop);
}

void
show_text (const struct findings *findings)
{
  printf ("Hot loops, from %u run%s:%s\n", profile.run_count,
          profile.run_count == 1 ? "" : "s",
          findings->loop_count ? "" : " none");
  FOR_EACH (const struct finding, loop, findings->loops, findings->loop_count)
    show_loop (loop);
  printf ("\nSuggestions, by expected gain on %u threads:%s\n",
          findings->threads, findings->suggestion_count ? "" : " none");
  FOR_EACH (const struct finding, each, findings->suggestions,
            findings->suggestion_count)
    {
      begin_line (each->point, "suggestion: ");
      printf ("%.2fx: ", each->gain);
      end_line (tell_advice, each);
    }
  putchar ('\n');
  FOR_EACH (const struct finding, loop, findings->loops, findings->loop_count)
    if (loop->disproof)
      {
        begin_line (loop->point, "warning: ");
        end_line (tell_disproof, loop);
      }
  for (unsigned index = 0; caveat (index); index++)
    puts (caveat (index));
}
