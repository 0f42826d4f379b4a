/* Sorting the dependences of a loop.  Storage is scratch only if no value in
   it was seen to enter an iteration from outside.  One may leave it only if
   every iteration writes there, so that the last one's is what remains.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/analysis/carried.h"

/* A dependence is rare if it holds in at most this part of the iterations.  */
constexpr double rare_share = 0.05;

const char *const nature_names[NATURE_COUNT]
    = { "scratch", "reduction", "rare", "serial" };
const char *const relation_names[DSWP_CALLS]
    = { "read-after-write", "write-after-read", "write-after-write" };

/* A read of a value that crosses the bounds of an iteration.  */
struct crossing
{
  const struct fact *fact;
  bool enters, leaves;
};

/* What the reads of a profile say about one loop.  */
struct loop_reads
{
  unsigned loop;
  struct crossing *crossings;
  unsigned crossing_count;
  /* By point: whether what it wrote was read in the same iteration.  */
  bool *is_read;
};

static void
look_at_read (struct loop_reads *reads, const struct fact *fact)
{
  const unsigned loop = reads->loop;
  struct crossing found = { fact, true, true };
  reads->is_read[fact->from]
      |= fact->region == loop ? !fact->is_carried
                              : fact->region && covers (loop, fact->region);
  if (fact->region != loop || !fact->is_carried)
    {
      if (fact->region == loop ? !is_recursive (loop)
                               : !covers (fact->region, loop))
        return;
      found.enters = fact->to_child && covers (fact->to_child, loop)
                     && covers (loop, fact->to);
      found.leaves = fact->from && covers (loop, fact->from)
                     && (!fact->from_child || covers (fact->from_child, loop));
    }
  if (found.enters || found.leaves)
    APPEND (reads->crossings, reads->crossing_count, found);
}

/* The object that POINT starts from, in the terms of LOOP; or "".  */
static const char *
object_at (unsigned loop, unsigned point)
{
  const char *object = point_at (point)->object;
  return *object != '.'
                 || site_at (point)->function == site_at (loop)->function
             ? object
             : "";
}

/* The object that both ends of FACT start from, in the terms of LOOP; or "".
 */
static const char *
object_of (unsigned loop, const struct fact *fact)
{
  if (fact->variable)
    return object_at (loop, fact->variable);
  const char *object = object_at (loop, fact->to);
  /* A local variable that was never written holds no value.  */
  if (!fact->from || (*object == '.' && is_recursive (loop)))
    return *object == '.' ? "" : object;
  return strcmp (object, object_at (loop, fact->from)) ? "" : object;
}

/* A read that takes a value in OBJECT into or out of an iteration, or null. */
static const struct fact *
crossing_in (const struct loop_reads *reads, const char *object)
{
  FOR_EACH (each, reads->crossings, reads->crossing_count)
    if (!strcmp (object, object_of (reads->loop, each->fact)))
      return each->fact;
  return nullptr;
}

/* Whether a value enters an iteration through the accesses of FACT; or with
   IS_LEAVING whether one leaves it.  */
static bool
lets_value_cross (const struct loop_reads *reads, const struct fact *fact,
                  bool is_leaving)
{
  FOR_EACH (each, reads->crossings, reads->crossing_count)
    {
      const struct fact *read = each->fact;
      const bool is_written_here
          = read->from == fact->from || read->from == fact->to;
      const bool is_inside = read->region == reads->loop && read->is_carried;
      if ((!fact->variable || fact->variable == read->variable)
          && (is_leaving ? each->leaves && is_written_here
                         : (each->enters && read->to == fact->from)
                               || (is_inside && is_written_here)))
        return true;
    }
  return false;
}

/* Whether an iteration reads what it wrote at POINT, or at a copy that GCC has
   made of that.  */
static bool
is_line_read (const struct loop_reads *reads, unsigned point)
{
  const unsigned function = site_at (point)->function;
  for (unsigned copy = function; copy < site_at (function)->end; copy++)
    if (reads->is_read[copy] && point_at (copy)->line == point_at (point)->line
        && !strcmp (point_at (copy)->object, point_at (point)->object))
      return true;
  return false;
}

static bool
is_scratch (const struct loop_reads *reads, const struct fact *fact)
{
  const struct site *loop = site_at (reads->loop);
  return fact->relation != DSWP_READ_AFTER_WRITE
         && !*point_at (fact->to)->update
         && (is_line_read (reads, fact->from)
             || is_line_read (reads, fact->to))
         && !lets_value_cross (reads, fact, false)
         && (fact->iterations >= loop->iterations - loop->entries
             || !lets_value_cross (reads, fact, true));
}

static bool
is_update (const struct fact *fact)
{
  const char *operation = point_at (fact->to)->update;
  return *operation && !strcmp (operation, point_at (fact->from)->update);
}

static enum nature
nature_of (const struct loop_reads *reads, const struct fact *fact)
{
  if (is_update (fact))
    return NATURE_REDUCTION;
  if (is_scratch (reads, fact))
    return NATURE_SCRATCH;
  return fact->iterations <= rare_share * site_at (reads->loop)->iterations
             ? NATURE_RARE
             : NATURE_SERIAL;
}

static const struct treatment *
treatment_of (unsigned loop, const char *object)
{
  const struct site *site = site_at (loop);
  FOR_EACH (each, site->treatments, site->treatment_count)
    if (*object && !strcmp (each->object, object))
      return each;
  return nullptr;
}

/* Whether the pragma on LOOP would drop CARRIED, which is about OBJECT.  */
static bool
is_dropped (unsigned loop, const struct carried *carried, const char *object)
{
  const struct fact *fact = &carried->fact;
  const struct treatment *treatment = carried->treatment;
  if (*object == '#'
      || (treatment
          && (treatment->is_kept || treatment->is_private
              || treatment->is_named)))
    return false;
  /* Where it has no effect, judge by what it is said to keep.  */
  return site_at (loop)->status.takes_pragma
         || !(carried->nature <= NATURE_REDUCTION
              || (point_at (fact->from)->is_fixed
                  && point_at (fact->to)->is_fixed));
}

static struct carried
judge (const struct loop_reads *reads, const struct fact *fact)
{
  const char *object = object_of (reads->loop, fact);
  struct carried found = { .fact = *fact,
                           .nature = nature_of (reads, fact),
                           .name = variable_name_of (fact),
                           .treatment = treatment_of (reads->loop, object) };
  found.is_cured_by_clause = found.nature == NATURE_SCRATCH && found.treatment
                             && found.treatment->can_be_named
                             && !crossing_in (reads, object);
  found.is_used_later = lets_value_cross (reads, fact, true);
  found.is_dropped = is_dropped (reads->loop, &found, object);
  return found;
}

/* By point: whether it is directly in LOOP, and may use what that stores.  */
static bool *
find_fed_points (unsigned loop)
{
  const struct site *site = site_at (loop),
                    *function = site_at (site->function);
  bool *is_fed = NEW (bool, profile.site_count);
  FOR_EACH (fact, site->dependences, site->dependence_count)
    if (fact->relation == DSWP_READ_AFTER_WRITE)
      is_fed[fact->to_child ? fact->to_child : child_holding (loop, fact->to)]
          = true;
  is_fed[0] = false;
  FOR_EACH (flow, function->flows, function->flow_count)
    if (!flow->is_carried && child_holding (loop, flow->to))
      is_fed[child_holding (loop, flow->to)]
          |= is_fed[child_holding (loop, flow->from)];
  return is_fed;
}

static void
add_registers (unsigned loop, struct carried_set *set)
{
  const struct site *site = site_at (loop),
                    *function = site_at (site->function);
  SCOPED bool *is_fed = find_fed_points (loop);
  FOR_EACH (flow, function->flows, function->flow_count)
    {
      const struct point *from = point_at (flow->from),
                         *to = point_at (flow->to);
      const bool is_real = is_fed[child_holding (loop, flow->from)];
      const double passes = site->iterations - site->entries;
      if (!flow->is_carried || passes <= 0)
        continue;
      if (flow->to == loop
          && (is_real || !from->is_fixed || from->parent != loop))
        set->open_exit = flow->from;
      else if (to->kind == POINT_STATE && to->parent == loop
               && (is_real || !to->is_fixed))
        APPEND (set->members, set->count,
                (struct carried){
                    .fact = { flow->from, flow->to, loop,
                              .relation = DSWP_READ_AFTER_WRITE,
                              .is_carried = true, passes, passes },
                    .is_in_register = true,
                    .nature = *to->update ? NATURE_REDUCTION : NATURE_SERIAL,
                    .name = to->text });
    }
}

static int
compare_harm (const void *first, const void *second)
{
  const struct carried *one = first, *other = second;
  if (one->nature != other->nature)
    return one->nature > other->nature ? -1 : 1;
  if (one->fact.relation != other->fact.relation)
    return one->fact.relation < other->fact.relation ? -1 : 1;
  if (one->fact.iterations != other->fact.iterations)
    return one->fact.iterations > other->fact.iterations ? -1 : 1;
  return memcmp (&one->fact, &other->fact, offsetof (struct fact, count));
}

struct carried_set
find_carried (unsigned loop)
{
  struct loop_reads reads
      = { loop, .is_read = NEW (bool, profile.site_count) };
  FOR_EACH (fact, profile.facts, profile.fact_count)
    if (fact->relation == DSWP_READ_AFTER_WRITE)
      look_at_read (&reads, fact);

  const struct site *site = site_at (loop);
  struct carried_set set = {};
  FOR_EACH (fact, site->dependences, site->dependence_count)
    if (fact->is_carried)
      APPEND (set.members, set.count, judge (&reads, fact));
  add_registers (loop, &set);
  FOR_EACH (each, site->treatments, site->treatment_count)
    if (each->is_named && !set.leak)
      set.leak = crossing_in (&reads, each->object);
  SORT (set.members, set.count, compare_harm);
  free (reads.crossings);
  free (reads.is_read);
  return set;
}

const char *
variable_name_of (const struct fact *fact)
{
  const unsigned witnesses[] = { fact->variable, fact->to, fact->from };
  FOR_EACH (witness, witnesses, LENGTH_OF (witnesses))
    if (*point_at (*witness)->text)
      return point_at (*witness)->text;
  return "";
}
