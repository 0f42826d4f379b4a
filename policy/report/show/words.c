/* Putting findings into words.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/show/words.h"

/* The most variables that one piece of advice names.  */
constexpr int MOST_NAMED = 6;

const char *const pattern_names[PATTERN_COUNT] = {
  "none", "do-all", "reduction", "pipeline", "unknown", "serial", "tasks"
};
const char *const ruling_names[RULING_COUNT]
    = { "pipelined", "unproven", "shared-scratch", "declined",
        "rare",      "serial",   "unknown" };

/* LINE of FILE, and the place of POINT, for a reader who is looking at FOUND.
 */
static const char *
name_line (const struct finding *found, unsigned file, unsigned line)
{
  if (!line)
    return "an unknown line";
  return file == point_at (found->point)->file
             ? phrase ("line %u", line)
             : phrase ("%s:%u", profile.sources[file].name, line);
}

static const char *
name_place (const struct finding *found, unsigned point)
{
  return name_line (found, point_at (point)->file, point_at (point)->line);
}

static const char *
name_variable (const struct fact *fact)
{
  const char *name = variable_name_of (fact);
  if (!*name)
    return "a value";
  return *point_at (fact->to)->object == '#' ? name : phrase ("'%s'", name);
}

static const char *
describe_dependence (const struct finding *found, const struct fact *fact)
{
  return phrase (
      "%s is %s at %s and %s at %s%s", name_variable (fact),
      fact->relation == DSWP_WRITE_AFTER_READ ? "read" : "written",
      name_place (found, fact->from),
      fact->relation == DSWP_READ_AFTER_WRITE ? "read" : "overwritten",
      name_place (found, fact->to),
      fact->region == found->point && fact->is_carried
          ? phrase (" in a later iteration (in %.0f of %.0f)",
                    fact->iterations, site_at (found->point)->iterations)
          : ", and only one of those is in the loop");
}

static const char *
describe_blocker (const struct finding *found)
{
  const unsigned exit = found->carried.open_exit;
  if (found->blocker && (found->blocker->nature != NATURE_REDUCTION || !exit))
    return describe_dependence (found, &found->blocker->fact);
  return phrase (
      "whether it goes on is decided at %s, by the work of each iteration",
      name_place (found, exit));
}

const char *
describe_size (const struct finding *found)
{
  return phrase ("%.1f%% of the time in %s; %.0f %s of %.*f iterations",
                 100 * found->share,
                 point_at (site_at (found->point)->function)->text,
                 found->entries, found->entries == 1 ? "entry" : "entries",
                 found->entries > 1 && found->iterations < 10 * found->entries,
                 found->iterations / (found->entries ? found->entries : 1));
}

static const char *
obstacle_of (const struct finding *found)
{
  const struct loop_status *status = &site_at (found->point)->status;
  return *status->obstacle ? status->obstacle : status->remark;
}

const char *
describe_verdict (const struct finding *found)
{
  const struct loop_status *status = &site_at (found->point)->status;
  const char *callee = point_at (found->unwatched)->text;
  switch (found->ruling)
    {
    case RULING_PIPELINED:
      if (status->is_enclosed)
        return "already pipelined: it is part of a loop that is";
      return phrase ("already pipelined: %s%s", status->remark,
                     found->pattern == PATTERN_SERIAL && found->blocker
                         ? phrase ("; but %s", describe_blocker (found))
                         : "");
    case RULING_UNPROVEN:
      return phrase ("%s only by dependences that never occurred%s; add '%s'",
                     status->is_pipelined ? "pipelined, but held back"
                                          : "blocked",
                     found->private_count ? ", and by scratch variables" : "",
                     describe_pragma (found));
    case RULING_DECLINED:
      return phrase ("its work could be shared, but the plugin declines: %s",
                     obstacle_of (found));
    case RULING_UNKNOWN:
      if (found->pattern == PATTERN_NONE)
        return "not known: it never made a second iteration";
      return phrase ("not known: %s calls %s, which was not profiled",
                     name_place (found, found->unwatched),
                     *callee ? phrase ("'%s'", callee) : "a function");
    case RULING_RARE:
      return phrase ("blocked by a rare dependence: %s",
                     describe_blocker (found));
    case RULING_SERIAL:
      return phrase ("truly serial: %s", describe_blocker (found));
    default:
      return phrase ("blocked by shared scratch storage: %s",
                     describe_blocker (found));
    }
}

const char *
describe_pragma (const struct finding *found)
{
  const char *text = "#pragma dswp independent";
  FOR_EACH (each, found->privates, found->private_count)
    text
        = phrase ("%s%s%s", text, each == found->privates ? " private(" : ", ",
                  (*each)->text);
  return found->private_count ? phrase ("%s)", text) : text;
}

static const char *
advise_pragma (const struct finding *found)
{
  const char *text
      = phrase ("add '%s' before this loop", describe_pragma (found));
  FOR_EACH (each, found->privates, found->private_count)
    if ((*each)->is_static)
      text = phrase ("%s; declare '%s' (%s) __thread", text, (*each)->text,
                     name_line (found, (*each)->file, (*each)->line));
  return text;
}

static const char *
advise_tasks (const struct finding *found)
{
  const char *text
      = "run side by side, as tasks or as the iterations of a loop:";
  FOR_EACH (task, found->tasks, found->task_count)
    {
      const struct point *point = point_at (*task);
      text = phrase ("%s%s the %s%s at %s", text,
                     task == found->tasks ? "" : ",",
                     point->kind == POINT_LOOP ? "loop" : "call",
                     *point->text ? phrase (" of '%s'", point->text) : "",
                     name_place (found, *task));
    }
  return text;
}

static const char *
advise_own_storage (const struct finding *found)
{
  const struct carried *named[MOST_NAMED];
  unsigned count = 0;
  const char *text = "give each iteration storage of its own, declared in the "
                     "loop's body, for",
             *end = "";
  FOR_EACH (each, found->carried.members, found->carried.count)
    {
      if (!is_shared_scratch (each))
        continue;
      if (each->is_used_later)
        end = "; keep what the last one leaves, which is read later";
      bool is_new = count < MOST_NAMED;
      FOR_EACH (earlier, named, count)
        is_new &= strcmp ((*earlier)->name, each->name) != 0
                  && !have_same_line ((*earlier)->fact.to, each->fact.to);
      if (!is_new)
        continue;
      text = phrase ("%s%s %s (%s)", text, count ? "," : "",
                     name_variable (&each->fact),
                     name_place (found, each->fact.to));
      named[count++] = each;
    }
  return phrase ("%s%s", text, end);
}

const char *
describe_advice (const struct finding *found)
{
  if (found->task_count)
    return advise_tasks (found);
  if (found->ruling == RULING_UNPROVEN)
    return advise_pragma (found);
  if (found->ruling == RULING_DECLINED)
    return phrase ("remove what stops the plugin: %s", obstacle_of (found));
  if (found->ruling == RULING_RARE)
    return phrase ("take the rare case out of the loop: %s",
                   describe_blocker (found));
  return advise_own_storage (found);
}

const char *
describe_disproof (const struct finding *found)
{
  const struct fact *fact = found->disproof;
  return phrase (
      "'#pragma dswp independent' is false here: %s",
      fact->from
          ? describe_dependence (found, fact)
          : phrase ("%s is private, but its initial value is read at %s",
                    name_variable (fact), name_place (found, fact->to)));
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
  FOR_EACH (each, all, LENGTH_OF (all))
    if (each->holds && !index--)
      return each->text;
  return nullptr;
}

unsigned
list_dependences (const struct finding *found, const struct carried **listed,
                  unsigned most)
{
  unsigned count = 0;
  FOR_EACH (own, found->carried.members, found->carried.count)
    {
      bool is_new = count < most;
      FOR_EACH (earlier, listed, count)
        is_new &= (*earlier)->fact.relation != own->fact.relation
                  || !have_same_line ((*earlier)->fact.from, own->fact.from)
                  || !have_same_line ((*earlier)->fact.to, own->fact.to)
                  || strcmp ((*earlier)->name, own->name) != 0;
      if (is_new)
        listed[count++] = own;
    }
  return count;
}
