/* Putting findings into words.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/words.h"
#include <stdlib.h>
#include <string.h>

/* The most variables that one piece of advice names.  */
constexpr int MOST_NAMED = 6;

const char *const pattern_names[PATTERN_COUNT] = {
  "none", "do-all", "reduction", "pipeline", "unknown", "serial", "tasks"
};
const char *const ruling_names[RULING_COUNT]
    = { "pipelined", "unproven", "shared-scratch", "declined",
        "rare",      "serial",   "unknown" };

static bool
have_same_line (unsigned one, unsigned other)
{
  return site_at (one)->point.file == site_at (other)->point.file
         && site_at (one)->point.line == site_at (other)->point.line;
}

/* Name LINE of FILE, for a reader who is looking at FOUND.  */
static void
tell_line (FILE *text, const struct finding *found, unsigned file,
           unsigned line)
{
  if (!line)
    fputs ("an unknown line", text);
  else if (file == site_at (found->point)->point.file)
    fprintf (text, "line %u", line);
  else
    fprintf (text, "%s:%u", profile.sources[file].name, line);
}

static void
tell_place (FILE *text, const struct finding *found, unsigned point)
{
  tell_line (text, found, site_at (point)->point.file,
             site_at (point)->point.line);
}

static void
tell_variable (FILE *text, const struct fact *fact)
{
  const char *name = variable_name_of (fact);
  if (!*name || *site_at (fact->to)->point.object == '#')
    fputs (*name ? name : "a value", text);
  else
    fprintf (text, "'%s'", name);
}

static void
tell_dependence (FILE *text, const struct finding *found,
                 const struct fact *fact)
{
  tell_variable (text, fact);
  fprintf (text, " is %s at ",
           fact->relation == DSWP_WRITE_AFTER_READ ? "read" : "written");
  tell_place (text, found, fact->from);
  fprintf (text, " and %s at ",
           fact->relation == DSWP_READ_AFTER_WRITE ? "read" : "overwritten");
  tell_place (text, found, fact->to);
  if (fact->region == found->point && fact->is_carried)
    fprintf (text, " in a later iteration (in %.0f of %.0f)", fact->iterations,
             site_at (found->point)->iterations);
  else
    fputs (", and only one of those is in the loop", text);
}

static void
tell_blocker (FILE *text, const struct finding *found)
{
  if (found->blocker
      && (found->blocker->nature != NATURE_REDUCTION
          || !found->carried.open_exit))
    tell_dependence (text, found, &found->blocker->fact);
  else
    {
      fputs ("whether it goes on is decided at ", text);
      tell_place (text, found, found->carried.open_exit);
      fputs (", by the work of each iteration", text);
    }
}

void
tell_size (FILE *text, const struct finding *found)
{
  fprintf (text, "%.1f%% of the time in %s; %.0f %s of %.*f iterations",
           100 * found->share,
           site_at (site_at (found->point)->function)->point.text,
           found->entries, found->entries == 1 ? "entry" : "entries",
           found->entries > 1 && found->iterations < 10 * found->entries,
           found->iterations / (found->entries ? found->entries : 1));
}

static void
tell_unknown (FILE *text, const struct finding *found)
{
  const char *callee = site_at (found->unwatched)->point.text;
  if (found->pattern == PATTERN_NONE)
    {
      fputs ("not known: it never made a second iteration", text);
      return;
    }
  fputs ("not known: ", text);
  tell_place (text, found, found->unwatched);
  fprintf (text, " calls %s%s%s, which was not profiled", *callee ? "'" : "",
           *callee ? callee : "a function", *callee ? "'" : "");
}

static const char *
obstacle_of (const struct finding *found)
{
  const struct loop_status *prospect = &site_at (found->point)->prospect;
  return *prospect->obstacle ? prospect->obstacle : prospect->remark;
}

void
tell_verdict (FILE *text, const struct finding *found)
{
  const struct loop_status *prospect = &site_at (found->point)->prospect;
  switch (found->ruling)
    {
    case RULING_PIPELINED:
      fprintf (text, "already pipelined: %s",
               prospect->is_enclosed ? "it is part of a loop that is"
                                     : prospect->remark);
      if (found->pattern == PATTERN_SERIAL && found->blocker
          && !prospect->is_enclosed)
        {
          fputs ("; but ", text);
          tell_blocker (text, found);
        }
      return;
    case RULING_UNPROVEN:
      fprintf (text, "%s only by dependences that never occurred%s; add '",
               prospect->is_pipelined ? "pipelined, but held back" : "blocked",
               found->private_count ? ", and by scratch variables" : "");
      tell_pragma (text, found);
      fputc ('\'', text);
      return;
    case RULING_DECLINED:
      fprintf (text, "its work could be shared, but the plugin declines: %s",
               obstacle_of (found));
      return;
    case RULING_UNKNOWN:
      tell_unknown (text, found);
      return;
    default:
      fputs (found->ruling == RULING_RARE ? "blocked by a rare dependence: "
             : found->ruling == RULING_SERIAL
                 ? "truly serial: "
                 : "blocked by shared scratch storage: ",
             text);
      tell_blocker (text, found);
    }
}

void
tell_pragma (FILE *text, const struct finding *found)
{
  fputs ("#pragma dswp independent", text);
  for (unsigned index = 0; index < found->private_count; index++)
    fprintf (text, "%s%s", index ? ", " : " private(",
             found->privates[index]->text);
  fputs (found->private_count ? ")" : "", text);
}

static void
advise_pragma (FILE *text, const struct finding *found)
{
  fputs ("add '", text);
  tell_pragma (text, found);
  fputs ("' before this loop", text);
  for (unsigned index = 0; index < found->private_count; index++)
    {
      const struct treatment *variable = found->privates[index];
      if (!variable->is_static)
        continue;
      fprintf (text, "; declare '%s' (", variable->text);
      tell_line (text, found, variable->file, variable->line);
      fputs (") __thread", text);
    }
}

static void
advise_tasks (FILE *text, const struct finding *found)
{
  fputs ("run side by side, as tasks or as the iterations of a loop: ", text);
  FOR_EACH (const unsigned, task, found->tasks, found->task_count)
    {
      const struct point *point = &site_at (*task)->point;
      fprintf (text, "%sthe %s%s%s%s at ", task == found->tasks ? "" : ", ",
               point->kind == POINT_LOOP ? "loop" : "call",
               *point->text ? " of '" : "", point->text,
               *point->text ? "'" : "");
      tell_place (text, found, *task);
    }
}

static void
advise_own_storage (FILE *text, const struct finding *found)
{
  const struct carried *named[MOST_NAMED];
  unsigned count = 0;
  bool is_used_later = false;
  fputs ("give each iteration storage of its own, declared in the loop's "
         "body, for",
         text);
  FOR_EACH (const struct carried, each, found->carried.members,
            found->carried.count)
    {
      if (!is_shared_scratch (each))
        continue;
      is_used_later |= each->is_used_later;
      bool is_new = count < MOST_NAMED;
      FOR_EACH (const struct carried *, earlier, named, count)
        is_new &= strcmp ((*earlier)->name, each->name) != 0
                  && !have_same_line ((*earlier)->fact.to, each->fact.to);
      if (!is_new)
        continue;
      fputs (count ? ", " : " ", text);
      named[count++] = each;
      tell_variable (text, &each->fact);
      fputs (" (", text);
      tell_place (text, found, each->fact.to);
      fputc (')', text);
    }
  if (is_used_later)
    fputs ("; keep what the last one leaves, which is read later", text);
}

void
tell_advice (FILE *text, const struct finding *found)
{
  if (found->task_count)
    advise_tasks (text, found);
  else if (found->ruling == RULING_UNPROVEN)
    advise_pragma (text, found);
  else if (found->ruling == RULING_DECLINED)
    fprintf (text, "remove what stops the plugin: %s", obstacle_of (found));
  else if (found->ruling == RULING_RARE)
    {
      fputs ("take the rare case out of the loop: ", text);
      tell_blocker (text, found);
    }
  else
    advise_own_storage (text, found);
}

void
tell_disproof (FILE *text, const struct finding *found)
{
  fputs ("'#pragma dswp independent' is false here: ", text);
  if (found->disproof->from)
    {
      tell_dependence (text, found, found->disproof);
      return;
    }
  tell_variable (text, found->disproof);
  fputs (" is private, but its initial value is read at ", text);
  tell_place (text, found, found->disproof->to);
}

char *
sentence (teller *tell, const struct finding *found)
{
  char *result;
  size_t size;
  FILE *text = open_memstream (&result, &size);
  if (!text)
    abort ();
  tell (text, found);
  fclose (text);
  return result;
}

const char *
caveat (unsigned index)
{
  const struct
  {
    bool holds;
    const char *text;
  } all[] = {
    { true,
      "A dependence that was not seen on this input may occur on another. "
      "The pragma is your word that none does; if one does, results can "
      "be wrong." },
    { true,
      "Accesses were not sampled. Times are estimated from the operations "
      "that ran, since watching distorts the clock." },
    { profile.is_cut_short,
      "A thread reached a limit of the profiler, and the rest of its run was "
      "not watched. Use a smaller input." },
    { profile.is_coarse, "Shadow memory ran short, so some neighbouring bytes "
                         "were watched as one. "
                         "Some dependences may not be real." },
    { profile.old_run_count > 0,
      "Runs of an earlier build of the program were left out." },
  };
  for (unsigned number = 0; number < LENGTH_OF (all); number++)
    if (all[number].holds && !index--)
      return all[number].text;
  return nullptr;
}

bool
is_repetition (const struct finding *found, unsigned index)
{
  const struct carried *own = &found->carried.members[index];
  FOR_EACH (const struct carried, earlier, found->carried.members, index)
    if (earlier->fact.relation == own->fact.relation
        && have_same_line (earlier->fact.from, own->fact.from)
        && have_same_line (earlier->fact.to, own->fact.to)
        && !strcmp (earlier->name, own->name))
      return true;
  return false;
}
