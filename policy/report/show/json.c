/* The report as JSON.  docs/report.md lists the keys.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/yaml/unicode.h"
#include "policy/report/show/show.h"

constexpr int JSON_VERSION = 1;

static void
put_string (const char *text)
{
  SCOPED char *valid = copy_as_utf8 (text);
  putchar ('"');
  for (const unsigned char *byte = (unsigned char *)valid; *byte; byte++)
    if (*byte < ' ' || *byte == '"' || *byte == '\\' || *byte == '\177')
      printf ("\\u%04x", *byte);
    else
      putchar (*byte);
  putchar ('"');
}

/* Write a member that is not the first.  */
static void
put_text (const char *key, const char *text)
{
  printf (", \"%s\": ", key);
  put_string (text);
}

/* Begin an object that is about POINT, after LEAD.  */
static void
begin_at (const char *lead, unsigned point)
{
  printf ("%s{\"file\": ", lead);
  put_string (file_name_of (point));
  printf (", \"line\": %u", point_at (point)->line);
}

static void
put_dependences (const struct finding *loop)
{
  fputs (",\n   \"dependences\": [", stdout);
  FOR_EACH (each, loop->carried.members, loop->carried.count)
    {
      printf ("%s\n    {\"kind\": \"%s\"",
              each == loop->carried.members ? "" : ",",
              relation_names[each->fact.relation]);
      put_text ("nature", nature_names[each->nature]);
      put_text ("variable", each->name);
      begin_at (", \"from\": ", each->fact.from);
      begin_at ("}, \"to\": ", each->fact.to);
      printf ("}, \"count\": %.0f, \"iterations\": %.0f}", each->fact.count,
              each->fact.iterations);
    }
  putchar (']');
}

static void
put_units (const struct units *units)
{
  fputs (",\n   \"units\": [", stdout);
  FOR_EACH (unit, units->members, units->graph.node_count)
    {
      begin_at (unit == units->members ? "" : ", ", unit->point);
      printf (", \"share\": %.4f, \"sequential\": %s}", unit->share,
              unit->is_sequential ? "true" : "false");
    }
  putchar (']');
}

static void
put_loop (const char *lead, const struct finding *loop)
{
  begin_at (lead, loop->point);
  put_text ("function", point_at (site_at (loop->point)->function)->text);
  put_text ("pattern", pattern_names[loop->pattern]);
  put_text ("verdict", ruling_names[loop->ruling]);
  printf (", \"share\": %.4f, \"entries\": %.0f, \"iterations\": %.0f",
          loop->share, loop->entries, loop->iterations);
  put_text ("explanation", describe_verdict (loop));
  if (loop->disproof)
    put_text ("false_pragma", describe_disproof (loop));
  if (loop->history)
    put_text ("run_time", loop->history);
  put_dependences (loop);
  put_units (&loop->units);
  putchar ('}');
}

static void
put_suggestion (const char *lead, const struct finding *found)
{
  begin_at (lead, found->point);
  put_text ("pattern", pattern_names[found->pattern]);
  printf (", \"gain\": %.3f, \"share\": %.4f, \"speedup\": %.3f", found->gain,
          found->share, found->speedup);
  put_text ("advice", describe_advice (found));
  if (found->ruling == RULING_UNPROVEN)
    put_text ("pragma", describe_pragma (found));
  putchar ('}');
}

static void
put_list (const char *key, const struct finding *list, unsigned count,
          void (*put) (const char *, const struct finding *))
{
  printf (" \"%s\": [", key);
  for (unsigned index = 0; index < count; index++)
    put (index ? ",\n  " : "\n  ", &list[index]);
  fputs ("],\n", stdout);
}

void
show_json (const struct findings *findings)
{
  printf ("{\"version\": %d, \"runs\": %u, \"threads\": %u,\n", JSON_VERSION,
          profile.run_count, findings->threads);
  put_list ("loops", findings->loops, findings->loop_count, put_loop);
  put_list ("suggestions", findings->suggestions, findings->suggestion_count,
            put_suggestion);
  fputs (" \"caveats\": [", stdout);
  for (unsigned index = 0; caveat (index); index++)
    {
      fputs (index ? ",\n  " : "\n  ", stdout);
      put_string (caveat (index));
    }
  puts ("]}");
}
