/* Drawing a loop's units with Graphviz, in the stages that the partitioner
   gives them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/partition.h"
#include "policy/library/support/files.h"
#include "policy/report/show/show.h"
#include <err.h>
#include <errno.h>

/* A larger graph would be slow to lay out, and no help.  */
constexpr int MOST_UNITS = 80;
/* In bytes of source.  */
constexpr int LONGEST_LABEL = 44;

static void
write_unit (FILE *file, const struct unit *unit, unsigned node)
{
  const char *line = source_line_of (unit->point);
  size_t length = strnlen (line, LONGEST_LABEL);
  /* Cut between characters of UTF-8.  */
  while (length && (line[length] & 0xc0) == 0x80)
    length--;
  fprintf (file, "n%u [fillcolor=\"%s\", label=\"line %u, %.0f%%\\n%s%s\"];\n",
           node, unit->is_sequential ? "#fde3d9" : "#e1f2e4",
           point_at (unit->point)->line, 100 * unit->share,
           escape_markup (phrase ("%.*s", (int)length, line), true),
           line[length] ? "..." : "");
}

static void
write_stages (FILE *file, const struct loop_graph *graph)
{
  struct plan plan = partition (graph, PARTITIONER_COST).plan;
  for (unsigned stage = 0; stage < plan.stage_count; stage++)
    {
      fprintf (file, "subgraph cluster_%u { label=\"stage %u: %s\";\n", stage,
               stage + 1, plan.stages[stage].ordered ? "ordered" : "parallel");
      for (unsigned node = 0; node < graph->node_count; node++)
        if (plan.placements[node].owner == stage)
          fprintf (file, "n%u;\n", node);
      fputs ("}\n", file);
    }
  plan_clear (&plan);
}

static void
write_graph (FILE *file, const struct finding *loop)
{
  const struct loop_graph *graph = &loop->units.graph;
  fputs ("digraph units { graph [fontname=Helvetica, fontsize=11, color=gray, "
         "labeljust=l, ranksep=0.3];\n"
         "node [shape=box, style=filled, fontname=Courier, fontsize=10];\n",
         file);
  for (unsigned node = 0; node < graph->node_count; node++)
    write_unit (file, &loop->units.members[node], node);
  if (loop->pattern != PATTERN_NONE && loop->pattern <= PATTERN_PIPELINE)
    write_stages (file, graph);
  FOR_EACH (edge, graph->edges, graph->edge_count)
    if (edge->kind != EDGE_CONTROL || edge->from == edge->to)
      fprintf (file, "n%u -> n%u [color=%s];\n", edge->from, edge->to,
               edge->carried ? "red" : "gray30");
  fputs ("}\n", file);
}

bool
draw_units (const struct finding *loop)
{
  static bool lacks_dot;
  const unsigned count = loop->units.graph.node_count;
  if (!count || count > MOST_UNITS || lacks_dot)
    return false;
  SCOPED char *graph = nullptr;
  FILE *file = open_text (&graph);
  write_graph (file, loop);
  fclose (file);
  size_t length;
  SCOPED char *picture
      = run_filter ((char *[]){ "dot", "-Tsvg", nullptr }, graph, &length);
  lacks_dot = !picture && errno;
  if (lacks_dot)
    warn ("the page has no pictures: cannot run Graphviz's dot");
  const char *element = picture ? strstr (picture, "\n<svg") : nullptr;
  return element && fputs (element + 1, stdout) >= 0;
}
