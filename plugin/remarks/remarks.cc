/* Remarks, for -fopt-info-loop, and dumps.  A loop's files are named
   FILE-LINE-COLUMN.FUNCTION.NUMBER, since inlining and unswitching make
   several loops of one in the source.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/remarks/remarks.h"
#include "plugin/fusing/sums.h"
#include "plugin/support/options.h"

namespace dswp
{
namespace
{

/* Mangled names can be longer than file names may be.  */
constexpr int longest_part = 100;

void
dump (const dependence_graph &graph, const plan *chosen)
{
  std::string stem
      = format ("%.*s.%.*s.%d", longest_part, graph.name, longest_part,
                IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (cfun->decl)),
                graph.loop.body.loop->num);
  std::ranges::replace_if (
      stem, [] (char character) { return strchr (":/*", character); }, '-');
  /* If this fails and the directory is not there, writing says why.  */
  mkdir (options.dump_directory, ACCESSPERMS);
  for (const auto &[suffix, write] :
       { std::pair (".yaml", graph_write_yaml), { ".dot", graph_write_dot } })
    {
      const std::string path = options.dump_directory + ("/" + stem) + suffix;
      FILE *file = fopen (path.c_str (), "w");
      const bool is_written = file && write (file, &graph, chosen);
      if (!file || fclose (file) || !is_written)
        {
          error_at (UNKNOWN_LOCATION, "dswp cannot write %qs: %m",
                    path.c_str ());
          options.dump_directory = nullptr;
          return;
        }
    }
}

void
append (std::string &list, const char *separator, const std::string &item)
{
  list += (list.empty () || item.empty () ? "" : separator) + item;
}

/* What PLAN may prefetch, or nothing.  */
std::string
describe_prefetches (const loop_plan &plan)
{
  const expected_misses &misses = *plan.graph->misses;
  std::string text;
  if (plan.keeps_trail (whole_stage))
    text = std::string (misses.walk.pointees.size () > 1 ? "nodes and payloads"
                                                         : "nodes")
           + " from the trail of an earlier walk";
  if (plan.can_look_ahead (whole_stage))
    append (text, ", and ",
            misses.gathers.empty () ? "the nodes on its stack"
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
describe_plan (const loop_plan &plan)
{
  if (plan.strategy == DSWP_WAVEFRONT)
    return "its steps follow each other a few rows apart, if its guard holds "
           "at run time";
  std::string kinds;
  for (const plan_stage &stage : std::span (plan.stages, plan.stage_count))
    append (kinds, ", ",
            stage.on_caller ? "on the caller"
            : stage.ordered ? "ordered"
                            : "parallel");
  std::string text = format (
      "%u stage%s (%s), estimated %.1fx on 2 threads%s", plan.stage_count,
      plan.stage_count == 1 ? "" : "s", kinds.c_str (),
      plan_speedup (&plan, 2),
      plan.guard.checks.empty () ? "" : ", if its guard holds at run time");
  append (text, "; it may prefetch ", describe_prefetches (plan));
  return text;
}

std::function<void (std::optional<location_t>)>
prepare_remark (const loop_decision &decided)
{
  const loop_plan *plan = decided.plan ? decided.plan->get () : nullptr;
  const bool only_prefetches = plan && plan->strategy == DSWP_PREFETCH_ONLY;
  if (options.dump_directory && decided.graph && !only_prefetches)
    dump (*decided.graph, plan);
  if (!dump_enabled_p () || twin_switch (decided.loop).only_restarts ())
    return [] (std::optional<location_t>) {};

  const std::string text
      = !plan             ? decided.plan.error ().reason
        : only_prefetches ? "loop prefetched: " + describe_prefetches (*plan)
                                + ", on one thread"
                          : "loop pipelined: " + describe_plan (*plan);
  std::string remedies;
  if (plan)
    for (const auto &[turn, each] : plan->graph->all_remedies)
      append (remedies, "; ", each->words (*plan));
  return [=, place = get_pure_location (location_of (decided.loop)),
          is_chosen = bool (plan)] (std::optional<location_t> sum)
    {
      if (sum || !is_chosen)
        return remark (MSG_MISSED_OPTIMIZATION, place,
                       "loop not pipelined: "
                           + (sum ? fusing_refusal (format (
                                        " (line %d)", LOCATION_LINE (*sum)))
                                  : text));
      remark (MSG_OPTIMIZED_LOCATIONS, place, text);
      if (!remedies.empty ())
        remark (MSG_NOTE | MSG_PRIORITY_USER_FACING, place,
                "dswp relies on " + remedies);
    };
}

}
