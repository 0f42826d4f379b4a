/* Reading a graph from YAML; schema.h shows the form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/memory.h"
#include "policy/library/text/input.h"
#include "policy/library/text/schema.h"
#include "policy/library/text/text.h"

/* Lists are read in the order nodes, remedies, edges, so that whatever an
   index refers to is in GRAPH already.  */
struct reader
{
  struct input input;
  struct loop_graph *graph;
};

union element
{
  struct node node;
  struct dependence edge;
  struct remedy remedy;
};

/* Read the index of one of the COUNT elements of LIST.  */
static bool
read_index (struct input *input, const yaml_node_t *source, const char *key,
            const char *list, unsigned count, unsigned *index)
{
  return input_count (input, source, key, index)
         && (*index < count
             || input_error (input, source,
                             "%s: %u is out of range: '%s' has length %u", key,
                             *index, list, count));
}

static bool
read_flags (struct input *input, const yaml_node_t *source,
            const struct field *field, unsigned *flags)
{
  unsigned length;
  if (!input_list (input, source, field->key, &length))
    return false;
  for (unsigned index = 0; index < length; index++)
    {
      unsigned bit;
      if (!input_name (input, input_item (input, source, index), field->key,
                       field->name_of, &bit))
        return false;
      *flags |= 1U << bit;
    }
  return true;
}

static bool
read_value (struct reader *reader, const yaml_node_t *source,
            const struct field *field, void *value)
{
  struct input *input = &reader->input;
  switch (field->type)
    {
    case FIELD_COUNT:
      return input_count (input, source, field->key, value);
    case FIELD_NODE:
      return read_index (input, source, field->key, "nodes",
                         reader->graph->node_count, value);
    case FIELD_REMEDY:
      return read_index (input, source, field->key, "remedies",
                         reader->graph->remedy_count, value);
    case FIELD_NAME:
      return input_name (input, source, field->key, field->name_of, value);
    case FIELD_FLAGS:
      return read_flags (input, source, field, value);
    case FIELD_TRUTH:
      return input_truth (input, source, field->key, value);
    case FIELD_NUMBER:
      return input_number (input, source, field->key, value);
    case FIELD_TEXT:
      return input_text (input, source, field->key, value);
    }
  abort ();
}

static bool
check_record_keys (struct input *input, const yaml_node_t *source,
                   const struct record *record)
{
  const char **keys = allocate_array (record->field_count + 1, sizeof *keys);
  unsigned count = 0;
  if (record->has_id)
    keys[count++] = "id";
  for (unsigned index = 0; index < record->field_count; index++)
    keys[count++] = record->fields[index].key;
  const bool valid = input_check_keys (input, source, keys, count);
  free (keys);
  return valid;
}

/* An element that is inserted by hand must not renumber the rest unseen.  */
static bool
check_id (struct input *input, const yaml_node_t *element, unsigned place)
{
  const yaml_node_t *source = input_find (input, element, "id");
  unsigned id;
  return !source
         || (input_count (input, source, "id", &id)
             && (id == place
                 || input_error (input, source, "id: expected %u, not %u",
                                 place, id)));
}

static bool
read_record (struct reader *reader, const yaml_node_t *source,
             const struct record *record, void *element)
{
  struct input *input = &reader->input;
  if (!check_record_keys (input, source, record))
    return false;
  memcpy (element, record->defaults, record->size);
  for (unsigned index = 0; index < record->field_count; index++)
    {
      const struct field *field = &record->fields[index];
      const yaml_node_t *value = input_find (input, source, field->key);
      if (!value && field->required)
        return input_error (input, source, "'%s' is missing", field->key);
      if (value
          && !read_value (reader, value, field,
                          (char *)element + field->offset))
        return false;
    }
  return true;
}

bool
read_fields (struct input *input, const yaml_node_t *source,
             const struct record *record, void *element)
{
  struct loop_graph none = {};
  struct reader reader = { *input, &none };
  const bool is_read = read_record (&reader, source, record, element);
  *input = reader.input;
  return is_read;
}

static void
add_element (struct loop_graph *graph, const struct record *record,
             const union element *element)
{
  if (record == &node_record)
    graph_add_node (graph, element->node);
  else if (record == &edge_record)
    graph_add_edge (graph, element->edge);
  else
    graph_add_remedy (graph, element->remedy);
}

/* Add the list under KEY in ROOT, if any, to the graph.  */
static bool
read_records (struct reader *reader, const yaml_node_t *root, const char *key,
              const struct record *record)
{
  struct input *input = &reader->input;
  const yaml_node_t *list = input_find (input, root, key);
  unsigned length = 0;
  if (list && !input_list (input, list, key, &length))
    return false;
  for (unsigned index = 0; index < length; index++)
    {
      const yaml_node_t *source = input_item (input, list, index);
      union element element;
      if (!read_record (reader, source, record, &element)
          || !check_id (input, source, index))
        return false;
      add_element (reader->graph, record, &element);
    }
  return true;
}

static bool
read_name (struct reader *reader, const yaml_node_t *root)
{
  const yaml_node_t *source = input_find (&reader->input, root, "loop");
  const char *name;
  if (source && input_text (&reader->input, source, "loop", &name))
    graph_set_name (reader->graph, name);
  return !reader->input.error;
}

/* The version comes first, since another may have other keys.  */
static bool
read_graph (struct reader *reader, const yaml_node_t *root)
{
  static const char *const keys[]
      = { "version", "loop", "nodes", "edges", "remedies", "plan" };
  return input_version (&reader->input, root, GRAPH_FORMAT_VERSION)
         && input_check_keys (&reader->input, root, keys, LENGTH_OF (keys))
         && read_name (reader, root)
         && read_records (reader, root, "nodes", &node_record)
         && read_records (reader, root, "remedies", &remedy_record)
         && read_records (reader, root, "edges", &edge_record);
}

char *
graph_read_yaml (FILE *file, const char *file_name, struct loop_graph *graph)
{
  struct reader reader = { .graph = graph };
  *graph = (struct loop_graph){ 0 };
  const yaml_node_t *root = input_load (&reader.input, file, file_name);
  if (!root || !read_graph (&reader, root))
    graph_clear (graph);
  input_release (&reader.input);
  return reader.input.error;
}
