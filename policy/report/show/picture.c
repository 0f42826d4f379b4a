/* Drawing a loop's units with Graphviz, in the stages that the partitioner
   gives them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/partition.h"
#include "policy/report/show/show.h"
#include <errno.h>
#include <error.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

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
  char *label
      = format_text ("%.*s%s", (int)length, line, line[length] ? "..." : "");
  fprintf (file, "n%u [fillcolor=\"%s\", label=\"line %u, %.0f%%\\n", node,
           unit->is_sequential ? "#fde3d9" : "#e1f2e4",
           site_at (unit->point)->point.line, 100 * unit->share);
  write_markup (file, label, true);
  fputs ("\"];\n", file);
  free (label);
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
  FOR_EACH (const struct dependence, edge, graph->edges, graph->edge_count)
    if (edge->kind != EDGE_CONTROL || edge->from == edge->to)
      fprintf (file, "n%u -> n%u [color=%s];\n", edge->from, edge->to,
               edge->carried ? "red" : "gray30");
  fputs ("}\n", file);
}

/* Run dot from the file GRAPH into the file PICTURE.  */
static bool
run_dot (FILE *graph, FILE *picture)
{
  static char *const words[] = { "dot", "-Tsvg", nullptr };
  static int failure;
  if (failure)
    return false;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_adddup2 (&actions, fileno (graph), STDIN_FILENO);
  posix_spawn_file_actions_adddup2 (&actions, fileno (picture), STDOUT_FILENO);
  pid_t child;
  int status;
  failure = posix_spawnp (&child, *words, &actions, nullptr, words, environ);
  posix_spawn_file_actions_destroy (&actions);
  if (failure)
    error (0, failure, "the page has no pictures: cannot run Graphviz's dot");
  return !failure && waitpid (child, &status, 0) == child && status == 0;
}

/* Copy PICTURE from its svg element on.  */
static void
copy_picture (FILE *picture)
{
  char *line = nullptr;
  bool has_begun = false;
  rewind (picture);
  for (size_t size = 0; getline (&line, &size, picture) >= 0;)
    if ((has_begun |= !strncmp (line, "<svg", strlen ("<svg"))))
      fputs (line, stdout);
  free (line);
}

bool
draw_units (const struct finding *loop)
{
  const unsigned count = loop->units.graph.node_count;
  if (!count || count > MOST_UNITS)
    return false;
  FILE *graph = tmpfile (), *picture = tmpfile ();
  if (!graph || !picture)
    error (EXIT_FAILURE, errno, "cannot make a temporary file");
  write_graph (graph, loop);
  rewind (graph);
  const bool is_drawn = run_dot (graph, picture);
  if (is_drawn)
    copy_picture (picture);
  fclose (graph);
  fclose (picture);
  return is_drawn;
}
