/* Writing a graph and its plan as YAML; schema.h shows the form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/text/output.h"
#include "policy/library/text/schema.h"
#include "policy/library/text/text.h"
#include <string.h>

/* A plan's cycles are estimates, and are not read back.  */
constexpr int ESTIMATE_DIGITS = 6;

static void
write_flags (struct writer *writer, unsigned flags, namer *name_of)
{
  begin_list (writer, YAML_FLOW_SEQUENCE_STYLE);
  for (unsigned bit = 0; name_of (bit); bit++)
    if (flags >> bit & 1)
      write_word (writer, name_of (bit));
  end_list (writer);
}

static void
write_value (struct writer *writer, const struct field *field,
             const void *value)
{
  switch (field->type)
    {
    case FIELD_COUNT:
    case FIELD_NODE:
    case FIELD_REMEDY:
      write_number (writer, *(const unsigned *)value);
      break;
    case FIELD_NAME:
      write_word (writer, field->name_of (*(const unsigned *)value));
      break;
    case FIELD_FLAGS:
      write_flags (writer, *(const unsigned *)value, field->name_of);
      break;
    case FIELD_TRUTH:
      write_word (writer, truth_name (*(const bool *)value));
      break;
    case FIELD_NUMBER:
      write_number (writer, *(const double *)value);
      break;
    case FIELD_TEXT:
      write_text (writer, *(const char *const *)value);
      break;
    }
}

static bool
are_equal (enum field_type type, const void *first, const void *second)
{
  switch (type)
    {
    case FIELD_TRUTH:
      return *(const bool *)first == *(const bool *)second;
    case FIELD_NUMBER:
      return *(const double *)first == *(const double *)second;
    case FIELD_TEXT:
      return strcmp (*(const char *const *)first, *(const char *const *)second)
             == 0;
    default:
      return *(const unsigned *)first == *(const unsigned *)second;
    }
}

void
write_fields (struct writer *writer, const struct record *record,
              const char *element)
{
  const char *const defaults = record->defaults;
  for (unsigned index = 0; index < record->field_count; index++)
    {
      const struct field *field = &record->fields[index];
      const char *value = element + field->offset;
      if (field->required
          || !are_equal (field->type, value, defaults + field->offset))
        {
          write_word (writer, field->key);
          write_value (writer, field, value);
        }
    }
}

void
write_records (struct writer *writer, const char *key,
               const struct record *record, const void *elements,
               unsigned count)
{
  write_word (writer, key);
  begin_list (writer, YAML_BLOCK_SEQUENCE_STYLE);
  for (unsigned index = 0; index < count; index++)
    {
      begin_mapping (writer, YAML_FLOW_MAPPING_STYLE);
      if (record->has_id)
        write_number_as (writer, "id", index);
      write_fields (writer, record,
                    (const char *)elements + index * record->size);
      end_mapping (writer);
    }
  end_list (writer);
}

static void
write_stage (struct writer *writer, const struct loop_graph *graph,
             const struct plan *plan, unsigned stage)
{
  begin_mapping (writer, YAML_BLOCK_MAPPING_STYLE);
  write_word_as (writer, "kind",
                 plan->stages[stage].ordered ? "ordered" : "parallel");
  write_word_as (writer, "on_caller",
                 truth_name (plan->stages[stage].on_caller));
  write_word (writer, "cycles");
  write_rounded (writer, plan->stages[stage].cycles, ESTIMATE_DIGITS);
  write_word_as (writer, "bound", bound_name (plan->stages[stage].bound));
  for (unsigned role = ROLE_ABSENT + 1; role < ROLE_COUNT; role++)
    {
      write_word (writer, role_name (role));
      begin_list (writer, YAML_FLOW_SEQUENCE_STYLE);
      for (unsigned node = 0; node < graph->node_count; node++)
        if (plan->placements[node].roles[stage] == role)
          write_number (writer, node);
      end_list (writer);
    }
  end_mapping (writer);
}

static void
write_plan (struct writer *writer, const struct loop_graph *graph,
            const struct plan *plan)
{
  write_word (writer, "plan");
  begin_mapping (writer, YAML_BLOCK_MAPPING_STYLE);
  write_word (writer, "sequential_cycles");
  write_rounded (writer, plan->sequential_cycles, ESTIMATE_DIGITS);
  write_number_as (writer, "tentative_stages", plan->tentative_stages);
  write_word (writer, "remedies_used");
  begin_list (writer, YAML_FLOW_SEQUENCE_STYLE);
  for (unsigned remedy = 0; remedy < graph->remedy_count; remedy++)
    if (plan->remedy_used[remedy])
      write_number (writer, remedy);
  end_list (writer);
  write_word (writer, "stages");
  begin_list (writer, YAML_BLOCK_SEQUENCE_STYLE);
  for (unsigned stage = 0; stage < plan->stage_count; stage++)
    write_stage (writer, graph, plan, stage);
  end_list (writer);
  end_mapping (writer);
}

static void
write_graph (struct writer *writer, const struct loop_graph *graph,
             const struct plan *plan)
{
  begin_mapping (writer, YAML_BLOCK_MAPPING_STYLE);
  write_number_as (writer, "version", GRAPH_FORMAT_VERSION);
  write_text_as (writer, "loop", graph->name);
  write_records (writer, "nodes", &node_record, graph->nodes,
                 graph->node_count);
  write_records (writer, "edges", &edge_record, graph->edges,
                 graph->edge_count);
  write_records (writer, "remedies", &remedy_record, graph->remedies,
                 graph->remedy_count);
  if (plan && plan->stage_count)
    write_plan (writer, graph, plan);
  end_mapping (writer);
}

bool
graph_write_yaml (FILE *file, const struct loop_graph *graph,
                  const struct plan *plan)
{
  struct writer writer;
  output_start (&writer, file);
  write_graph (&writer, graph, plan);
  return output_finish (&writer);
}
