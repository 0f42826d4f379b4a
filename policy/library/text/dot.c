/* Drawing a graph with Graphviz.  Each stage of its plan is a box around the
   nodes that it owns.  An edge that crosses iterations is red, and one that
   is only possible is dashed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/memory.h"
#include "policy/library/text/names.h"
#include "policy/library/text/text.h"
#include "policy/library/yaml/unicode.h"

/* Write TEXT inside a quoted label, where Graphviz would otherwise act on
   escapes and on entities such as "&lt;".  */
static void
write_text (FILE *file, const char *text)
{
  SCOPED char *valid = copy_as_utf8 (text);
  for (const unsigned char *byte = (unsigned char *)valid; *byte; byte++)
    if (*byte == '"' || *byte == '\\')
      fprintf (file, "\\%c", *byte);
    else if (*byte == '&')
      fputs ("&amp;", file);
    else if (*byte == '\n')
      fputs ("\\n", file);
    else if (*byte < ' ')
      fprintf (file, "\\\\x%02x", *byte);
    else
      fputc (*byte, file);
}

static void
write_node (FILE *file, const struct node *node, unsigned index)
{
  fprintf (file, "  n%u [label=\"%u: ", index, index);
  write_text (file, node->text);
  fprintf (file, "\\n%s", operation_names[node->operation]);
  for (unsigned bit = 0; node_flag_names[bit]; bit++)
    if (node->flags >> bit & 1)
      fprintf (file, ", %s", node_flag_names[bit]);
  if (node->line)
    fprintf (file, ", line %u", node->line);
  fputs ("\"];\n", file);
}

static void
write_edge (FILE *file, const struct loop_graph *graph,
            const struct dependence *edge)
{
  fprintf (file, "  n%u -> n%u [label=\"%s", edge->from, edge->to,
           edge->kind == EDGE_DATA ? "" : edge_kind_names[edge->kind]);
  if (edge->remedy != NO_INDEX)
    fprintf (file, " (%s)",
             remedy_kind_names[graph->remedies[edge->remedy].kind]);
  fprintf (file, "\"%s%s%s];\n",
           edge->carried ? ", color=red, constraint=false" : "",
           edge->possible ? ", style=dashed" : "",
           edge->kind == EDGE_TOGETHER ? ", dir=both" : "");
}

static void
write_stage (FILE *file, const struct loop_graph *graph,
             const struct plan *plan, unsigned stage)
{
  fprintf (file, "  subgraph cluster_%u {\n", stage);
  fprintf (file, "    label=\"stage %u: %s%s%s\";\n", stage,
           plan->stages[stage].ordered ? "ordered" : "parallel",
           plan->stages[stage].on_caller ? ", on the caller" : "",
           stage < plan->tentative_stages ? ", tentative" : "");
  for (unsigned node = 0; node < graph->node_count; node++)
    if (plan->placements[node].owner == stage)
      fprintf (file, "    n%u;\n", node);
  fputs ("  }\n", file);
}

bool
graph_write_dot (FILE *file, const struct loop_graph *graph,
                 const struct plan *plan)
{
  fputs ("digraph loop {\n  label=\"", file);
  write_text (file, graph->name ? graph->name : "");
  fputs ("\";\n  labelloc=t;\n  node [shape=box];\n", file);
  for (unsigned node = 0; node < graph->node_count; node++)
    write_node (file, &graph->nodes[node], node);
  for (unsigned stage = 0; plan && stage < plan->stage_count; stage++)
    write_stage (file, graph, plan, stage);
  for (unsigned edge = 0; edge < graph->edge_count; edge++)
    write_edge (file, graph, &graph->edges[edge]);
  fputs ("}\n", file);
  return fflush (file) == 0 && !ferror (file);
}
