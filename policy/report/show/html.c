/* The report as one page.  It has no script, and its policy lets it load
   nothing.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/yaml/unicode.h"
#include "policy/report/show/show.h"

/* The lines of source that are shown around a loop.  */
constexpr int LINES_BEFORE = 2;
constexpr int LINES_AFTER = 2;
/* The most that are shown of a loop's body, and of its dependences.  */
constexpr int MOST_BODY_LINES = 40;
constexpr int MOST_DEPENDENCES = 12;
/* The most loops that get a picture.  */
constexpr int MOST_PICTURES = 50;

static const char head[]
    = "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
      "<meta name=viewport content='width=device-width, initial-scale=1'>\n"
      "<meta http-equiv=Content-Security-Policy "
      "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
      "<title>dswp report</title>\n<style>\n"
      "body { font: 15px/1.45 system-ui, sans-serif; color: #1c2330; "
      "background: white; max-width: 76em; margin: 1.5em auto; padding: 0 "
      "1em; "
      "overflow-wrap: break-word }\n"
      "h2 { margin: 1.3em 0 .3em } h3 { margin: .6em 0 0 } p { margin: .4em 0 "
      "}\n"
      "a { color: #1557b0 } .faint { color: #59636e }\n"
      "table { border-collapse: collapse; display: block; overflow-x: auto }\n"
      "th, td { text-align: left; vertical-align: top; padding: .2em .9em "
      ".2em 0; "
      "border-bottom: 1px solid #e3e6ea } td:first-child { white-space: "
      "nowrap }\n"
      "section { border-top: 2px solid #c9ced6; margin-top: 1.6em }\n"
      ".pair { display: flex; flex-wrap: wrap; gap: 1em; align-items: start; "
      "margin: .7em 0 }\n"
      "pre { flex: 1 1 34em; min-width: 0; overflow-x: auto; margin: 0; "
      "padding: .5em; background: #f6f8fa; font-size: 13px }\n"
      "pre i { color: #59636e; font-style: normal; user-select: none }\n"
      "mark { background: #fde3d9 } ins { background: #c9f0d1; "
      "text-decoration: none }\n"
      "svg { flex: 0 1 auto; max-width: 100%; height: auto }\n"
      ".warning { background: #fde3d9; padding: .5em }\n"
      "</style>\n<h1>dswp report</h1>\n";

const char *
escape_markup (const char *text, bool is_label)
{
  SCOPED char *valid = copy_as_utf8 (text), *result = nullptr;
  FILE *file = open_text (&result);
  for (const unsigned char *byte = (unsigned char *)valid; *byte; byte++)
    if (strchr ("<>&\"'", *byte))
      fprintf (file, "&#%d;", *byte);
    else if (*byte == '\\' && is_label)
      fputs ("\\\\", file);
    else
      fputc (*byte >= ' ' || (*byte == '\t' && !is_label) ? *byte : ' ', file);
  fclose (file);
  return phrase ("%s", result);
}

/* Write the markup LEAD, and then TEXT.  */
static void
put (const char *lead, const char *text)
{
  printf ("%s%s", lead, escape_markup (text, false));
}

static void
put_place (const char *lead, unsigned point)
{
  put (lead, basename (file_name_of (point)));
  printf (":%u", point_at (point)->line);
}

/* Begin a row with the place of FOUND.  */
static void
begin_row (const struct finding *found)
{
  fputs ("\n<tr><td>", stdout);
  if (!found->task_count)
    printf ("<a href='#loop-%u'>", found->point);
  put_place ("", found->point);
  fputs (found->task_count ? "" : "</a>", stdout);
}

static void
show_ranking (const struct findings *findings)
{
  puts ("<h2>Hot loops</h2>\n<table id=loops><tr><th>Loop<th>Function"
        "<th colspan=2>Time<th>Pattern<th>Verdict");
  FOR_EACH (loop, findings->loops, findings->loop_count)
    {
      begin_row (loop);
      put ("<td>", point_at (site_at (loop->point)->function)->text);
      printf ("<td>%.1f%%<td><meter value=%.3f></meter><td>%s<td>%s",
              100 * loop->share, loop->share, pattern_names[loop->pattern],
              ruling_names[loop->ruling]);
    }
  puts ("</table>\n<h2>Suggestions</h2>");
  if (!findings->suggestion_count)
    {
      puts ("<p>None.");
      return;
    }
  printf ("<table id=suggestions><tr><th>Place<th>Gain on "
          "%u&nbsp;threads<th>Change",
          findings->threads);
  FOR_EACH (each, findings->suggestions, findings->suggestion_count)
    {
      begin_row (each);
      printf ("<td>%.2fx", each->gain);
      put ("<td>", describe_advice (each));
    }
  puts ("</table>");
}

/* A dependence of LOOP that has an end at LINE of FILE, or null.  */
static const struct carried *
dependence_at (const struct finding *loop, unsigned file, unsigned line)
{
  const unsigned count = loop->carried.count;
  FOR_EACH (each, loop->carried.members,
            count < MOST_DEPENDENCES ? count : MOST_DEPENDENCES)
    if (is_at (each->fact.from, file, line)
        || is_at (each->fact.to, file, line))
      return each;
  return nullptr;
}

/* Whether LINE of FILE is in the body of LOOP, which ends at LAST, or has a
   dependence.  */
static bool
is_shown (const struct finding *loop, unsigned file, unsigned line,
          unsigned last)
{
  const struct point *own = point_at (loop->point);
  if (file == own->file && line + LINES_BEFORE >= own->line
      && line <= last + LINES_AFTER)
    return true;
  return dependence_at (loop, file, line);
}

static unsigned
last_line_of (const struct finding *loop)
{
  const struct point *own = point_at (loop->point);
  unsigned last = own->line;
  for (unsigned point = loop->point; point < site_at (loop->point)->end;
       point++)
    {
      const struct point *inside = point_at (point);
      if (inside->file == own->file && inside->line > last
          && inside->line - own->line < MOST_BODY_LINES)
        last = inside->line;
    }
  return last;
}

static void
show_line (const struct finding *loop, unsigned file, unsigned line)
{
  const struct carried *carried = dependence_at (loop, file, line);
  const bool is_head = is_at (loop->point, file, line);
  if (is_head && loop->ruling == RULING_UNPROVEN)
    {
      put ("<i>    +\t</i><ins>", describe_pragma (loop));
      puts ("</ins>");
    }
  printf ("<i>%5u\t</i>", line);
  put (carried   ? "<mark>"
       : is_head ? "<b>"
                 : "",
       profile.sources[file].lines[line - 1]);
  fputs (carried ? "</mark>" : is_head ? "</b>" : "", stdout);
  if (carried)
    {
      put ("  <i>&larr; ", nature_names[carried->nature]);
      put (" ", carried->name);
      fputs ("</i>", stdout);
    }
  putchar ('\n');
}

static void
show_source (const struct finding *loop)
{
  const unsigned last = last_line_of (loop);
  fputs ("<pre>", stdout);
  for (unsigned file = 0; file < profile.source_count; file++)
    for (unsigned line = 1, shown = 0;
         line <= profile.sources[file].line_count; line++)
      if (is_shown (loop, file, line, last))
        {
          if (!shown || shown + 1 != line)
            {
              put ("<i>",
                   shown ? "  ..." : basename (profile.sources[file].name));
              puts ("</i>");
            }
          show_line (loop, file, shown = line);
        }
  puts ("</pre>");
}

static void
show_dependences (const struct finding *loop)
{
  puts ("<table><tr><th>Variable<th>Dependence<th>Nature<th>From<th>To<th>"
        "Times");
  const struct carried *listed[MOST_DEPENDENCES];
  const unsigned count = list_dependences (loop, listed, MOST_DEPENDENCES);
  for (unsigned index = 0; index < count; index++)
    {
      const struct carried *each = listed[index];
      put ("<tr><td>", each->name);
      put ("<td>", relation_names[each->fact.relation]);
      put ("<td>", nature_names[each->nature]);
      put_place ("<td>", each->fact.from);
      put_place ("<td>", each->fact.to);
      printf ("<td>%.0f\n", each->fact.count);
    }
  puts ("</table>");
}

static void
show_loop (const struct finding *loop, bool has_picture)
{
  printf ("<section id=loop-%u>", loop->point);
  put ("<h3>", file_name_of (loop->point));
  printf (":%u: %s</h3>\n", point_at (loop->point)->line,
          pattern_names[loop->pattern]);
  put ("<p class=faint>", describe_size (loop));
  put ("\n<p>", describe_verdict (loop));
  if (loop->history)
    put ("\n<p>at run time: ", loop->history);
  fputs ("</p>\n<div class=pair>", stdout);
  show_source (loop);
  if (!has_picture || !draw_units (loop))
    fputs ("<p class=faint>No picture.</p>", stdout);
  puts ("</div>");
  if (loop->carried.count)
    show_dependences (loop);
  puts ("</section>");
}

void
show_html (const struct findings *findings)
{
  printf ("%s<p class=faint>From %u run%s.", head, profile.run_count,
          profile.run_count == 1 ? "" : "s");
  for (unsigned index = 0; caveat (index); index++)
    put (" ", caveat (index));
  FOR_EACH (loop, findings->loops, findings->loop_count)
    if (loop->disproof)
      {
        put_place ("\n<p class=warning>", loop->point);
        put (": ", describe_disproof (loop));
      }
  puts ("</p>");
  show_ranking (findings);
  for (unsigned index = 0; index < findings->loop_count; index++)
    show_loop (&findings->loops[index], index < MOST_PICTURES);
  puts ("</html>");
}
