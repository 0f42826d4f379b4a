/* Reading and writing a graph as YAML; text.h shows the form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/text/names.h"
#include "policy/library/text/text.h"
#include "policy/library/yaml/input.h"
#include "policy/library/yaml/output.h"
#include "policy/library/yaml/record.h"

constexpr int GRAPH_FORMAT_VERSION = 1;

DEFINE_NAMES (operation_names, OPERATION_COUNT, "move", "integer", "multiply",
              "divide", "float", "float-divide", "load", "store", "branch",
              "math", "call");
DEFINE_NAMES (node_flag_names, __builtin_ctz (NODE_FLAGS_END - 1) + 1,
              "effect", "may-trap", "may-hang", "exit", "signalled",
              "on-caller", "sets-errno", "state", "inner", "live-out",
              "unique", "chases", "gathers", "dense");
DEFINE_NAMES (edge_kind_names, EDGE_KIND_COUNT, "data", "control", "memory",
              "together");
DEFINE_NAMES (remedy_kind_names, REMEDY_KIND_COUNT, "range", "watch",
              "inspect");
DEFINE_NAMES (role_names, ROLE_COUNT, "absent", "owned", "recomputed",
              "received");
DEFINE_NAMES (bound_names, BOUND_COUNT, "compute", "latency", "bandwidth");

static_assert (sizeof (enum operation) == sizeof (unsigned),
               "enumerations are read and written as unsigned ints");

static const struct field node_fields[] = {
  { "id", .type = FIELD_OTHER },
  { MEMBER (node, operation), FIELD_NAME, true, operation_names },
  { MEMBER (node, flags), FIELD_FLAGS, false, node_flag_names },
  { MEMBER (node, frequency), FIELD_NUMBER },
  { MEMBER (node, extra_cycles), FIELD_NUMBER },
  { MEMBER (node, size), FIELD_COUNT },
  { MEMBER (node, line), FIELD_COUNT },
  { MEMBER (node, text), FIELD_TEXT },
};
static const struct record node_record
    = RECORD_OF (node, .frequency = 1, .text = "");

static const struct field dependence_fields[] = {
  { MEMBER (dependence, from), FIELD_COUNT, true },
  { MEMBER (dependence, to), FIELD_COUNT, true },
  { MEMBER (dependence, kind), FIELD_NAME, true, edge_kind_names },
  { MEMBER (dependence, carried), FIELD_TRUTH },
  { MEMBER (dependence, possible), FIELD_TRUTH },
  { MEMBER (dependence, remedy), FIELD_COUNT },
};
static const struct record edge_record
    = RECORD_OF (dependence, .remedy = NO_INDEX);

static const struct field remedy_fields[] = {
  { "id", .type = FIELD_OTHER },
  { MEMBER (remedy, kind), FIELD_NAME, true, remedy_kind_names },
  { MEMBER (remedy, node), FIELD_COUNT },
  { MEMBER (remedy, cycles), FIELD_NUMBER },
};
static const struct record remedy_record
    = RECORD_OF (remedy, .node = NO_INDEX);

/* Check that KEY in ITEM, if it is there, is one of the COUNT in LIST.  */
static void
check_index (struct input_node item, const char *key, const char *list,
             unsigned count)
{
  const struct input_node source = input_find (item, key);
  input_check (source, !source.node || input_count (source) < count,
               "%s: %u is out of range: '%s' has length %u", key,
               input_count (source), list, count);
}

/* An element that is inserted by hand must not renumber the rest unseen.  */
static void
read_element (struct input_node item, const struct record *record,
              void *element)
{
  record_read (item, record, element);
  const struct input_node id = input_find (item, "id");
  input_check (id, !id.node || input_count (id) == item.index,
               "id: expected %u, not %u", item.index, input_count (id));
}

/* Whatever an index refers to is read before it.  */
static void
read_lists (struct input_node root, struct loop_graph *graph)
{
  FOR_EACH_ITEM (item, input_find (root, "nodes"))
    {
      struct node node;
      read_element (item, &node_record, &node);
      graph_add_node (graph, node);
    }
  FOR_EACH_ITEM (item, input_find (root, "remedies"))
    {
      struct remedy remedy;
      read_element (item, &remedy_record, &remedy);
      check_index (item, "node", "nodes", graph->node_count);
      graph_add_remedy (graph, remedy);
    }
  FOR_EACH_ITEM (item, input_find (root, "edges"))
    {
      struct dependence edge;
      record_read (item, &edge_record, &edge);
      check_index (item, "from", "nodes", graph->node_count);
      check_index (item, "to", "nodes", graph->node_count);
      check_index (item, "remedy", "remedies", graph->remedy_count);
      graph_add_edge (graph, edge);
    }
}

/* The version comes first, since another may have other keys.  */
char *
graph_read_yaml (FILE *file, const char *file_name, struct loop_graph *graph)
{
  static const char *const keys[]
      = { "version", "loop", "nodes", "edges", "remedies", "plan", nullptr };
  struct input input = { .file_name = file_name };
  const struct input_node root = input_load (&input, file, LARGEST_FILE);
  *graph = (struct loop_graph){};
  input_check_version (root, GRAPH_FORMAT_VERSION);
  input_check_keys (root, keys);
  if (input_find (root, "loop").node)
    graph_set_name (graph, input_text (input_find (root, "loop")));
  read_lists (root, graph);
  if (input.error)
    graph_clear (graph);
  return input_close (&input);
}

/* A plan's cycles are estimates, and are not read back; so they are rounded.
 */
static void
write_stage (struct output_node mapping, const struct loop_graph *graph,
             const struct plan *plan, unsigned stage)
{
  const struct plan_stage *own = &plan->stages[stage];
  output_word (mapping, "kind", own->ordered ? "ordered" : "parallel");
  output_word (mapping, "on_caller", own->on_caller ? "true" : "false");
  output_word (mapping, "cycles", "%g", own->cycles);
  output_word (mapping, "bound", "%s", bound_names[own->bound]);
  for (unsigned role = ROLE_ABSENT + 1; role < ROLE_COUNT; role++)
    {
      auto list = output_collection (mapping, role_names[role], FLOW_LIST);
      for (unsigned node = 0; node < graph->node_count; node++)
        if (plan->placements[node].roles[stage] == role)
          output_number (list, nullptr, node);
    }
}

static void
write_plan (struct output_node mapping, const struct loop_graph *graph,
            const struct plan *plan)
{
  output_word (mapping, "sequential_cycles", "%g", plan->sequential_cycles);
  output_number (mapping, "tentative_stages", plan->tentative_stages);
  auto used = output_collection (mapping, "remedies_used", FLOW_LIST);
  for (unsigned remedy = 0; remedy < graph->remedy_count; remedy++)
    if (plan->remedy_used[remedy])
      output_number (used, nullptr, remedy);
  auto stages = output_collection (mapping, "stages", BLOCK_LIST);
  for (unsigned stage = 0; stage < plan->stage_count; stage++)
    write_stage (output_collection (stages, nullptr, BLOCK_MAPPING), graph,
                 plan, stage);
}

char *
graph_yaml (const struct loop_graph *graph, const struct plan *plan)
{
  const struct output_node root = output_start (BLOCK_MAPPING);
  output_number (root, "version", GRAPH_FORMAT_VERSION);
  output_text (root, "loop", graph->name);
  record_write_list (root, "nodes", &node_record, graph->nodes,
                     graph->node_count);
  record_write_list (root, "edges", &edge_record, graph->edges,
                     graph->edge_count);
  record_write_list (root, "remedies", &remedy_record, graph->remedies,
                     graph->remedy_count);
  if (plan && plan->stage_count)
    write_plan (output_collection (root, "plan", BLOCK_MAPPING), graph, plan);
  return output_finish (root);
}

bool
graph_write_yaml (FILE *file, const struct loop_graph *graph,
                  const struct plan *plan)
{
  SCOPED char *text = graph_yaml (graph, plan);
  return fputs (text, file) >= 0 && fflush (file) == 0 && !ferror (file);
}
