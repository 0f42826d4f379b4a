/* Print what a partitioner makes of a graph, with no compiler at hand.

       show-plan cost|straight|greedy FILE [yaml|dot]

   The default form calls nodes by their text, and leaves out the estimates,
   so that tuning the cost model changes it only if a decision changes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/partition.h"
#include "policy/library/text/names.h"
#include "policy/library/text/text.h"
#include <err.h>
#include <stdlib.h>
#include <string.h>

static void
print_verdict (const struct loop_graph *graph, const struct choice *choice)
{
  switch (choice->verdict)
    {
    case VERDICT_PIPELINE:
      puts (plan_scales (&choice->plan) ? "pipeline, scales" : "pipeline");
      break;
    case VERDICT_TOO_LIGHT:
      puts ("too light");
      break;
    case VERDICT_RECURRENCE:
      if (choice->edge)
        printf ("recurrence: %s -> %s\n",
                graph->nodes[choice->edge->from].text,
                graph->nodes[choice->edge->to].text);
      else
        printf ("on the caller: %s\n", graph->nodes[choice->node].text);
      break;
    case VERDICT_FLAWED:
      printf ("not exact: %s\n", choice->flaw.node == NO_INDEX
                                     ? "the plan as a whole"
                                     : graph->nodes[choice->flaw.node].text);
      break;
    case VERDICT_NO_GAIN:
      puts ("no gain");
      break;
    }
}

static void
print_stage (const struct loop_graph *graph, const struct plan *plan,
             unsigned stage)
{
  printf ("%s%s%s", plan->stages[stage].ordered ? "ordered" : "parallel",
          plan->stages[stage].on_caller ? ", on the caller" : "",
          stage < plan->tentative_stages ? ", tentative" : "");
  for (unsigned role = ROLE_OWNED; role < ROLE_COUNT; role++)
    for (unsigned node = 0, count = 0; node < graph->node_count; node++)
      if (plan->placements[node].roles[stage] == role)
        {
          if (role == ROLE_OWNED && !count)
            putchar (':');
          else if (!count)
            printf ("; %s:", role_names[role]);
          printf (" %s", graph->nodes[node].text);
          count++;
        }
  putchar ('\n');
}

static bool
print_choice (const struct loop_graph *graph, const struct choice *choice)
{
  print_verdict (graph, choice);
  if (choice->verdict == VERDICT_PIPELINE)
    {
      for (unsigned stage = 0; stage < choice->plan.stage_count; stage++)
        print_stage (graph, &choice->plan, stage);
      for (unsigned remedy = 0; remedy < graph->remedy_count; remedy++)
        if (choice->plan.remedy_used[remedy])
          printf ("remedy %u: %s\n", remedy,
                  remedy_kind_names[graph->remedies[remedy].kind]);
    }
  return fflush (stdout) == 0;
}

static bool
print_in_form (const char *form, const struct loop_graph *graph,
               const struct choice *choice)
{
  if (!form)
    return print_choice (graph, choice);
  if (strcmp (form, "yaml") == 0)
    return graph_write_yaml (stdout, graph, &choice->plan);
  if (strcmp (form, "dot") == 0)
    return graph_write_dot (stdout, graph, &choice->plan);
  errx (EXIT_FAILURE, "unknown form '%s'", form);
}

static enum partitioner
partitioner_named (const char *name)
{
  for (unsigned index = 0; index < PARTITIONER_COUNT; index++)
    if (strcmp (name, partitioner_names[index]) == 0)
      return index;
  errx (EXIT_FAILURE, "unknown partitioner '%s'", name);
}

static struct loop_graph
read_graph (const char *file_name)
{
  struct loop_graph graph;
  const char *error = graph_read_yaml (nullptr, file_name, &graph);
  if (error)
    errx (EXIT_FAILURE, "%s", error);
  return graph;
}

int
main (int argc, char **argv)
{
  if (argc != 3 && argc != 4)
    errx (EXIT_FAILURE, "usage: show-plan PARTITIONER FILE [yaml|dot]");
  const enum partitioner partitioner = partitioner_named (argv[1]);
  struct loop_graph graph = read_graph (argv[2]);
  struct choice choice = partition (&graph, partitioner);
  if (!print_in_form (argv[3], &graph, &choice))
    err (EXIT_FAILURE, "cannot write");
  plan_clear (&choice.plan);
  graph_clear (&graph);
  return EXIT_SUCCESS;
}
