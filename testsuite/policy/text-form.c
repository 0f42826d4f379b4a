/* The text forms: round trips, hostile text, and the reader's messages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/memory.h"
#include "policy/library/text/text.h"
#include "testsuite/policy/expect.h"
#include "testsuite/policy/random.h"
#include <err.h>
#include <stdlib.h>
#include <string.h>

typedef bool graph_writer (FILE *, const struct loop_graph *,
                           const struct plan *);

static FILE *
checked (FILE *file)
{
  if (!file)
    err (EXIT_FAILURE, "cannot open a stream");
  return file;
}

/* What WRITE makes of GRAPH and PLAN, to be freed.  */
static char *
written (graph_writer *write, const struct loop_graph *graph,
         const struct plan *plan)
{
  char *text;
  size_t length;
  FILE *file = checked (open_memstream (&text, &length));
  if (!write (file, graph, plan))
    errx (EXIT_FAILURE, "cannot write a graph");
  fclose (file);
  return text;
}

/* Read TEXT into GRAPH, and return the error if any.  */
static char *
read_text (const char *text, struct loop_graph *graph)
{
  FILE *file = checked (fmemopen ((void *)text, strlen (text), "r"));
  char *error = graph_read_yaml (file, "g.yaml", graph);
  fclose (file);
  return error;
}

static bool
nodes_match (const struct node *first, const struct node *second)
{
  return first->operation == second->operation && first->flags == second->flags
         && first->frequency == second->frequency
         && first->extra_cycles == second->extra_cycles
         && first->size == second->size && first->line == second->line
         && strcmp (first->text, second->text) == 0;
}

static bool
edges_match (const struct dependence *first, const struct dependence *second)
{
  return first->from == second->from && first->to == second->to
         && first->kind == second->kind && first->carried == second->carried
         && first->possible == second->possible
         && first->remedy == second->remedy;
}

static bool
remedies_match (const struct remedy *first, const struct remedy *second)
{
  return first->kind == second->kind && first->node == second->node
         && first->cycles == second->cycles;
}

static bool
graphs_match (const struct loop_graph *first, const struct loop_graph *second)
{
  bool match = first->node_count == second->node_count
               && first->edge_count == second->edge_count
               && first->remedy_count == second->remedy_count
               && (first->name && second->name
                       ? strcmp (first->name, second->name) == 0
                       : first->name == second->name);
  for (unsigned index = 0; match && index < first->node_count; index++)
    match = nodes_match (&first->nodes[index], &second->nodes[index]);
  for (unsigned index = 0; match && index < first->edge_count; index++)
    match = edges_match (&first->edges[index], &second->edges[index]);
  for (unsigned index = 0; match && index < first->remedy_count; index++)
    match = remedies_match (&first->remedies[index], &second->remedies[index]);
  return match;
}

static bool
reads_as (const char *text, const struct loop_graph *expected)
{
  struct loop_graph graph;
  char *error = read_text (text, &graph);
  const bool match = !error && graphs_match (&graph, expected);
  free (error);
  graph_clear (&graph);
  return match;
}

static enum outcome
survives_round_trip (struct loop_graph *graph, const void *unused)
{
  (void)unused;
  struct plan plan = random_forward_plan (graph);
  char *text = written (graph_write_yaml, graph, &plan);
  const bool survives = reads_as (text, graph);
  free (text);
  plan_clear (&plan);
  return outcome_of (survives);
}

/* A graph with TEXT as its name and as that of its one node.  */
static struct loop_graph
graph_with_text (const char *text)
{
  struct loop_graph graph = {};
  graph_set_name (&graph, text);
  graph_add_node (&graph, (struct node){ .frequency = 1, .text = text });
  return graph;
}

static const struct sample
{
  const char *name;
  const char *text;
  /* What is read back if not TEXT, and the node's label in DOT.  */
  const char *read_back;
  const char *label;
} samples[] = {
  { "quotes stay text", "f (\"'\"]; x", nullptr, "f (\\\"'\\\"]; x" },
  { "backslashes stay text", "\\N\\", nullptr, "\\\\N\\\\" },
  { "line ends stay text", "a\n---\r", nullptr, "a\\n---\\\\x0d" },
  { "markup stays text", " {a: &lt; #} ", nullptr, " {a: &amp;lt; #} " },
  { "UTF-8 is kept", "\xc3\xa9\xf0\x9f\x99\x82", nullptr,
    "\xc3\xa9\xf0\x9f\x99\x82" },
  { "Latin-1 is spelt out", "\xe9t\xe9", "\\xe9t\\xe9", "\\\\xe9t\\\\xe9" },
  { "a surrogate is spelt out", "\xed\xa0\x80", "\\xed\\xa0\\x80",
    "\\\\xed\\\\xa0\\\\x80" },
  { "an overlong quote is spelt out", "\xc0\xa2", "\\xc0\\xa2",
    "\\\\xc0\\\\xa2" },
  { "a code beyond Unicode is spelt out", "\xf4\x90\x80\x80",
    "\\xf4\\x90\\x80\\x80", "\\\\xf4\\\\x90\\\\x80\\\\x80" },
};

static void
test_sample (const struct sample *sample)
{
  struct loop_graph graph = graph_with_text (sample->text);
  struct loop_graph expected
      = graph_with_text (sample->read_back ? sample->read_back : sample->text);
  char *yaml = written (graph_write_yaml, &graph, nullptr);
  char *dot = written (graph_write_dot, &graph, nullptr);
  char *line;
  if (asprintf (&line, "n0 [label=\"0: %s\\nmove\"];\n", sample->label) < 0)
    abort ();
  expect (reads_as (yaml, &expected) && strstr (dot, line), sample->name,
          "wrote\n%s%s", yaml, dot);
  free (line);
  free (dot);
  free (yaml);
  graph_clear (&expected);
  graph_clear (&graph);
}

#define HEAD "version: 1\nnodes:\n- {operation: move}\n"
#define NODE(keys) HEAD "- {operation: load, " keys "}\n"
#define EDGE(keys) HEAD "edges:\n- {kind: data, " keys "}\n"

/* Files, and how their error begins.  */
static const char *const malformed[][2] = {
  { "# Nothing.\n", "g.yaml:1: the file is empty" },
  { "nodes: []\n", "g.yaml:1: 'version' is missing" },
  { "new: 1\nversion: 2\n", "g.yaml:2: version: 2 is newer than" },
  { HEAD "---\n" HEAD, "g.yaml:5: there is more than one document" },
  { HEAD "- {size: 1\n", "g.yaml:5: did not find expected ',' or '}'" },
  { HEAD "# \xff\n", "g.yaml:4: invalid leading UTF-8 octet" },
  { HEAD "edge: []\n", "g.yaml:4: key: 'edge' is not one of version, loop" },
  { HEAD "nodes: []\n", "g.yaml:4: key: 'nodes' is given twice" },
  { HEAD "edges: 3\n", "g.yaml:4: edges: expected a list" },
  { HEAD "- load\n", "g.yaml:4: expected keys and values" },
  { HEAD "- {size: 8}\n", "g.yaml:4: 'operation' is missing" },
  { HEAD "- {operation: add}\n", "g.yaml:4: operation: 'add' is not one of" },
  { NODE ("sise: 8"), "g.yaml:4: key: 'sise' is not one of id, operation" },
  { NODE ("size: 8, size: 4"), "g.yaml:4: key: 'size' is given twice" },
  { NODE ("id: 2"), "g.yaml:4: id: expected 1, not 2" },
  { NODE ("flags: [exits]"), "g.yaml:4: flags: 'exits' is not one of" },
  { NODE ("flags: exit"), "g.yaml:4: flags: expected a list" },
  { NODE ("text: [a]"), "g.yaml:4: text: expected a single value" },
  { NODE ("text: \"a\\0\""), "g.yaml:4: text: there is a null character" },
  { NODE ("frequency: .inf"), "g.yaml:4: frequency: '.inf' is not a finite" },
  { NODE ("frequency: nan"), "g.yaml:4: frequency: 'nan' is not a finite" },
  { NODE ("frequency: 1e999"), "g.yaml:4: frequency: '1e999' is not a" },
  { NODE ("frequency: 1x"), "g.yaml:4: frequency: '1x' is not a finite" },
  { NODE ("frequency: "), "g.yaml:4: frequency: '' is not a finite" },
  { NODE ("frequency: -1"), "g.yaml:4: frequency: '-1' is negative" },
  { NODE ("size: 1.5"), "g.yaml:4: size: '1.5' is not a whole number" },
  { NODE ("size: 4294967296"), "g.yaml:4: size: '4294967296' is not a whole" },
  { EDGE ("from: 0"), "g.yaml:5: 'to' is missing" },
  { EDGE ("from: 0, to: 1"), "g.yaml:5: to: 1 is out of range" },
  { EDGE ("from: 4294967295, to: 0"), "g.yaml:5: from: 4294967295 is out of" },
  { EDGE ("from: 0, to: 0, remedy: 0"), "g.yaml:5: remedy: 0 is out of" },
  { EDGE ("from: 0, to: 0, carried: 1"), "g.yaml:5: carried: '1' is neither" },
  { HEAD "remedies:\n- {kind: watch, node: 1}\n",
    "g.yaml:5: node: 1 is out of range" },
};

static void
test_malformed (const char *text, const char *expected)
{
  struct loop_graph graph;
  char *error = read_text (text, &graph);
  expect (error && strncmp (error, expected, strlen (expected)) == 0
              && graph.node_count == 0,
          expected, "got %s", error ? error : "no error");
  free (error);
  graph_clear (&graph);
}

static void
test_windows_file (void)
{
  struct loop_graph expected = graph_with_text ("a");
  expect (reads_as ("\xef\xbb\xbfversion: 1\r\nloop: a\r\nnodes:\r\n"
                    "- operation: move\r\n  text: a\r\n",
                    &expected),
          "a byte order mark and CRLF change nothing", "the graph differs");
  graph_clear (&expected);
}

static void
test_full_disk (graph_writer *write, const char *name)
{
  struct loop_graph graph = graph_with_text ("a");
  char space[sizeof "version"];
  FILE *file = checked (fmemopen (space, sizeof space, "w"));
  expect (!write (file, &graph, nullptr), name, "it claimed success");
  fclose (file);
  graph_clear (&graph);
}

int
main (void)
{
  expect_of_all_graphs ("a dump reads back as its graph", survives_round_trip,
                        nullptr);
  for (unsigned index = 0; index < LENGTH_OF (samples); index++)
    test_sample (&samples[index]);
  for (unsigned index = 0; index < LENGTH_OF (malformed); index++)
    test_malformed (malformed[index][0], malformed[index][1]);
  test_windows_file ();
  test_full_disk (graph_write_yaml, "a failed write of YAML is reported");
  test_full_disk (graph_write_dot, "a failed write of DOT is reported");
  return exit_status ();
}
