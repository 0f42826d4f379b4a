/* Remarks, for -fopt-info-loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/report/remarks.h"
#include "plugin/emit/prefetch.h"
#include "plugin/report/dump.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

/* An access of NODE that takes part in a dependence on OTHER, and that is a
   write if PREFER_WRITE and there is one.  */
const access *
access_of (const candidate &loop, unsigned node, unsigned other,
           bool prefer_write)
{
  const access *found = nullptr;
  for (const access &mine : loop.accesses)
    for (const access &theirs : loop.accesses)
      if (mine.node == node && theirs.node == other && !mine.is_private
          && (mine.made.is_write || theirs.made.is_write)
          && find_overlap (mine, theirs) != overlap::none
          && (!found || mine.made.is_write == prefer_write))
        found = &mine;
  return found;
}

std::string
describe (const access &made)
{
  if (made.made.where != realm::memory)
    return "the call of " + quote (gimple_call_fndecl (made.statement), "libc")
           + at_line (made.statement);
  std::string text = made.made.is_write ? "write" : "read";
  const std::string object
      = quote (made.made.is_direct ? made.made.reference : made.root, "");
  if (!object.empty ())
    text += (made.made.is_direct || (made.root && DECL_P (made.root))
                 ? " of "
                 : " through ")
            + object;
  if (is_gimple_call (made.statement) && !made.made.is_direct)
    text += " in " + quote (gimple_call_fndecl (made.statement), "a call");
  return "the " + text + at_line (made.statement);
}

std::string
explain_memory (const candidate &loop, const dependence &edge)
{
  const access *from = access_of (loop, edge.from, edge.to, true);
  const access *to = access_of (loop, edge.to, edge.from, false);
  if (!from || !to)
    return "most of its work must follow an access"
           + at_line (loop.statements[edge.from]) + " in order";
  if (from == to && from->made.where != realm::memory)
    return describe (*from)
           + " must stay in order, and most of the work with it";
  if (from == to)
    return describe (*from) + (edge.possible ? " may hit" : " hits")
           + " the same place in different iterations";
  const bool are_unrelated = from->root && to->root && from->root != to->root;
  return describe (*to) + (edge.possible ? " may depend on " : " depends on ")
         + describe (*from) + " in an earlier iteration"
         + (are_unrelated ? " ('restrict' may help)" : "");
}

std::string
explain_recurrence (const candidate &loop, const choice &chosen)
{
  if (!chosen.edge)
    return "most of its work must stay on the calling thread";
  if (chosen.edge->kind == EDGE_MEMORY)
    return explain_memory (loop, *chosen.edge);
  return "most of its work needs "
         + quote (gimple_phi_result (loop.statements[chosen.edge->to]))
         + at_line (loop.statements[chosen.edge->from])
         + " from the iteration before";
}

std::string
explain_flaw (const candidate &loop, flaw found)
{
  const std::string line
      = found.node == NO_INDEX ? "" : at_line (loop.statements[found.node]);
  switch (found.kind)
    {
    case FLAW_UNSAFE_SPECULATION:
      return "its exit depends on work" + line
             + " that may fault or hang if it runs ahead";
    case FLAW_EFFECT_BEFORE_COMMIT:
      return "a store" + line + " would be made before it is sure to be right";
    case FLAW_TOO_MANY_CHANNELS:
      return format ("more than %d values would pass between stages",
                     DSWP_MAX_CHANNELS);
    default:
      return "no cut through it is exact" + line;
    }
}

/* What LOOP may prefetch, or nothing.  */
std::string
describe_prefetches (const pipeline_layout &layout)
{
  const foresight &sight = layout.loop.sight;
  std::string text;
  if (keeps_trail (layout, whole_stage))
    text
        = std::string (sight.walk.pointees.length () > 1 ? "nodes and payloads"
                                                         : "nodes")
          + " from the trail of an earlier walk";
  if (can_look_ahead (layout, whole_stage))
    text += std::string (text.empty () ? "" : ", and ")
            + (sight.gathers.is_empty () ? "the nodes on its stack"
                                         : "what later indices lead to");
  return text;
}

void
remark (dump_flags_t kind, location_t place, const std::string &text)
{
  if (dump_enabled_p ())
    dump_printf_loc (kind, dump_user_location_t::from_location_t (place),
                     "%s\n", text.c_str ());
}

}

std::string
describe_plan (const candidate &loop)
{
  if (loop.steps)
    return "its steps follow each other a few rows apart, if its guard holds "
           "at run time";
  const plan &chosen = loop.plan;
  std::string text = format ("%u stage%s (", chosen.stage_count,
                             chosen.stage_count == 1 ? "" : "s");
  for (unsigned stage = 0; stage < chosen.stage_count; stage++)
    text += std::string (stage ? ", " : "")
            + (chosen.stages[stage].on_caller ? "on the caller"
               : chosen.stages[stage].ordered ? "ordered"
                                              : "parallel");
  text
      += format ("), estimated %.1fx on 2 threads", plan_speedup (&chosen, 2));
  const pipeline_layout layout (loop);
  if (!layout.guard.checks.is_empty ())
    text += ", if its guard holds at run time";
  const std::string prefetches = describe_prefetches (layout);
  return prefetches.empty () ? text : text + "; it may prefetch " + prefetches;
}

std::string
explain (const candidate &loop, const choice &chosen)
{
  switch (chosen.verdict)
    {
    case VERDICT_TOO_LIGHT:
      return "an iteration is too little work to share";
    case VERDICT_RECURRENCE:
      return explain_recurrence (loop, chosen);
    case VERDICT_FLAWED:
      return explain_flaw (loop, chosen.flaw);
    default:
      return "passing its values between threads would cost what they gain";
    }
}

std::string
describe_success (const candidate &loop)
{
  if (!dump_enabled_p ())
    return "";
  return loop.prefetches_alone
             ? "loop prefetched: "
                   + describe_prefetches (pipeline_layout (loop))
                   + ", on one thread"
             : "loop pipelined: " + describe_plan (loop);
}

void
report (const candidate &loop)
{
  if (loop.twin.is_shell ())
    return;
  if (is_chosen (loop))
    report_optimized (loop.location, describe_success (loop));
  else
    report_missed (loop.location, loop.refusal);
  if (!loop.prefetches_alone)
    dump_loop (loop);
}

void
report_optimized (location_t place, const std::string &text)
{
  remark (MSG_OPTIMIZED_LOCATIONS, place, text);
}

void
report_missed (location_t place, const std::string &reason)
{
  remark (MSG_MISSED_OPTIMIZATION, place, "loop not pipelined: " + reason);
}

}
