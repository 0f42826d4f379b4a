/* Strict reading of YAML.  libyaml parses; it accepts repeated keys and gives
   every scalar as text, so the rest is checked here.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/text/input.h"
#include "policy/memory.h"
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <strings.h>

enum
{
  DEEPEST_NESTING = 16,
  MOST_ANCHORS = 256
};

struct bytes
{
  unsigned char *start;
  size_t length;
};

/* What the events of a file add up to so far.  */
struct outline
{
  unsigned documents;
  unsigned depth;
  unsigned anchors;
};

/* Begin the error about LINE, counted from 0.  Closing the result ends it.  */
static FILE *
begin_error (struct input *input, size_t line)
{
  FILE *message = open_memstream (&input->error, &input->error_length);
  if (!message)
    abort ();
  fprintf (message, "%s:%zu: ", input->file_name, line + 1);
  return message;
}

bool
input_error (struct input *input, const yaml_node_t *node, const char *format,
             ...)
{
  FILE *message = begin_error (input, node ? node->start_mark.line : 0);
  va_list arguments;
  va_start (arguments, format);
  vfprintf (message, format, arguments);
  va_end (arguments);
  fclose (message);
  return false;
}

/* The line of the byte at OFFSET in TEXT.  */
static size_t
line_at (const struct bytes *text, size_t offset)
{
  size_t line = 0;
  for (size_t index = 0; index < offset && index < text->length; index++)
    line += text->start[index] == '\n';
  return line;
}

static bool
read_bytes (struct input *input, FILE *file, size_t limit, struct bytes *text)
{
  text->start = allocate_array (limit, 1);
  text->length = fread (text->start, 1, limit + 1, file);
  if (ferror (file))
    return input_error (input, NULL, "%s", strerror (errno));
  if (text->length <= limit)
    return true;
  const yaml_node_t place = { .start_mark.line = line_at (text, limit) };
  return input_error (input, &place, "the file is larger than %zu bytes",
                      limit);
}

static void
start_parser (yaml_parser_t *parser, const struct bytes *text)
{
  if (!yaml_parser_initialize (parser))
    abort ();
  yaml_parser_set_input_string (parser, text->start, text->length);
}

static void
record_problem (struct input *input, const struct bytes *text,
                const yaml_parser_t *parser)
{
  FILE *message
      = begin_error (input, parser->error == YAML_READER_ERROR
                                ? line_at (text, parser->problem_offset)
                                : parser->problem_mark.line);
  fputs (parser->problem ? parser->problem : "out of memory", message);
  if (parser->context)
    fprintf (message, " (%s, from line %zu)", parser->context,
             parser->context_mark.line + 1);
  fclose (message);
}

static void
count_event (struct input *input, const yaml_event_t *event,
             struct outline *outline)
{
  const bool is_list = event->type == YAML_SEQUENCE_START_EVENT;
  const bool is_mapping = event->type == YAML_MAPPING_START_EVENT;
  outline->documents += event->type == YAML_DOCUMENT_START_EVENT;
  outline->depth += is_list || is_mapping;
  outline->depth -= event->type == YAML_SEQUENCE_END_EVENT
                    || event->type == YAML_MAPPING_END_EVENT;
  outline->anchors
      += (is_list && event->data.sequence_start.anchor)
         || (is_mapping && event->data.mapping_start.anchor)
         || (event->type == YAML_SCALAR_EVENT && event->data.scalar.anchor);

  const yaml_node_t place = { .start_mark = event->start_mark };
  if (outline->documents > 1 && event->type != YAML_DOCUMENT_START_EVENT)
    input_error (input, &place, "there is more than one document");
  else if (outline->depth > DEEPEST_NESTING)
    input_error (input, &place, "the nesting is deeper than %d levels",
                 DEEPEST_NESTING);
  else if (outline->anchors > MOST_ANCHORS)
    input_error (input, &place, "there are more than %d anchors",
                 MOST_ANCHORS);
}

/* Check the syntax of TEXT, and the limits beyond which libyaml would take
   quadratic time to load it.  */
static bool
check_outline (struct input *input, const struct bytes *text)
{
  yaml_parser_t parser;
  start_parser (&parser, text);
  struct outline outline = { 0 };
  for (bool is_over = false; !is_over && !input->error;)
    {
      yaml_event_t event;
      if (yaml_parser_parse (&parser, &event))
        count_event (input, &event, &outline);
      else
        record_problem (input, text, &parser);
      is_over = event.type == YAML_STREAM_END_EVENT;
      yaml_event_delete (&event);
    }
  yaml_parser_delete (&parser);
  return !input->error;
}

static void
load_document (struct input *input, const struct bytes *text)
{
  yaml_parser_t parser;
  start_parser (&parser, text);
  if (!yaml_parser_load (&parser, &input->document))
    record_problem (input, text, &parser);
  yaml_parser_delete (&parser);
}

const yaml_node_t *
input_load_within (struct input *input, FILE *file, const char *file_name,
                   size_t limit)
{
  *input = (struct input){ .file_name = file_name };
  struct bytes text;
  if (read_bytes (input, file, limit, &text) && check_outline (input, &text))
    load_document (input, &text);
  free (text.start);
  if (input->error)
    return NULL;

  const yaml_node_t *root = yaml_document_get_root_node (&input->document);
  if (!root)
    input_error (input, NULL, "the file is empty");
  return root;
}

const yaml_node_t *
input_load (struct input *input, FILE *file, const char *file_name)
{
  return input_load_within (input, file, file_name, LARGEST_FILE);
}

const yaml_node_t *
input_open (struct input *input, const char *path, size_t limit)
{
  FILE *file = fopen (path, "re");
  if (!file)
    {
      *input = (struct input){ .error = format_text ("%s: %s", path,
                                                     strerror (errno)) };
      return NULL;
    }
  const yaml_node_t *root = input_load_within (input, file, path, limit);
  fclose (file);
  return root;
}

void
input_release (struct input *input)
{
  yaml_document_delete (&input->document);
}

static const yaml_node_t *
node_at (struct input *input, int index)
{
  return yaml_document_get_node (&input->document, index);
}

const yaml_node_t *
input_find (struct input *input, const yaml_node_t *node, const char *key)
{
  if (node->type != YAML_MAPPING_NODE)
    return NULL;
  for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
       pair != node->data.mapping.pairs.top; pair++)
    {
      const yaml_node_t *name = node_at (input, pair->key);
      if (name->type == YAML_SCALAR_NODE
          && strcmp ((const char *)name->data.scalar.value, key) == 0)
        return node_at (input, pair->value);
    }
  return NULL;
}

/* Set INDEX to the place of the name at NODE among the COUNT NAMES.  WHAT is
   the kind of thing that they name.  */
static bool
choose (struct input *input, const yaml_node_t *node, const char *what,
        const char *const *names, unsigned count, unsigned *index)
{
  const char *name;
  if (!input_text (input, node, what, &name))
    return false;
  for (*index = 0; *index < count; ++*index)
    if (strcmp (name, names[*index]) == 0)
      return true;

  FILE *message = begin_error (input, node->start_mark.line);
  fprintf (message, "%s: '%s' is not one of", what, name);
  for (unsigned other = 0; other < count; other++)
    fprintf (message, "%s %s", other ? "," : "", names[other]);
  fclose (message);
  return false;
}

bool
input_check_keys (struct input *input, const yaml_node_t *node,
                  const char *const *keys, unsigned count)
{
  if (node->type != YAML_MAPPING_NODE)
    return input_error (input, node, "expected keys and values");
  bool *seen = allocate_array (count, sizeof *seen);
  for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
       pair != node->data.mapping.pairs.top && !input->error; pair++)
    {
      const yaml_node_t *key = node_at (input, pair->key);
      unsigned index;
      if (!choose (input, key, "key", keys, count, &index))
        break;
      if (seen[index])
        input_error (input, key, "key: '%s' is given twice", keys[index]);
      seen[index] = true;
    }
  free (seen);
  return !input->error;
}

bool
input_list (struct input *input, const yaml_node_t *node, const char *key,
            unsigned *length)
{
  *length = 0;
  if (node->type != YAML_SEQUENCE_NODE)
    return input_error (input, node, "%s: expected a list", key);
  *length = node->data.sequence.items.top - node->data.sequence.items.start;
  return true;
}

const yaml_node_t *
input_item (struct input *input, const yaml_node_t *list, unsigned index)
{
  return node_at (input, list->data.sequence.items.start[index]);
}

bool
input_text (struct input *input, const yaml_node_t *node, const char *key,
            const char **text)
{
  *text = "";
  if (node->type != YAML_SCALAR_NODE)
    return input_error (input, node, "%s: expected a single value", key);
  *text = (const char *)node->data.scalar.value;
  return strlen (*text) == node->data.scalar.length
         || input_error (input, node, "%s: there is a null character", key);
}

bool
input_signed (struct input *input, const yaml_node_t *node, const char *key,
              double *number)
{
  const char *text;
  const bool is_text = input_text (input, node, key, &text);
  char *end;
  *number = strtod (text, &end);
  if (!is_text)
    return false;
  if (end == text || *end || !isfinite (*number))
    return input_error (input, node, "%s: '%s' is not a finite number", key,
                        text);
  return true;
}

bool
input_number (struct input *input, const yaml_node_t *node, const char *key,
              double *number)
{
  return input_signed (input, node, key, number)
         && (*number >= 0
             || input_error (input, node, "%s: '%s' is negative", key,
                             node->data.scalar.value));
}

bool
input_count (struct input *input, const yaml_node_t *node, const char *key,
             unsigned *count)
{
  double number;
  *count = 0;
  if (!input_number (input, node, key, &number))
    return false;
  if (number > UINT_MAX || number != (unsigned)number)
    return input_error (input, node, "%s: '%s' is not a whole number up to %u",
                        key, node->data.scalar.value, UINT_MAX);
  *count = (unsigned)number;
  return true;
}

bool
input_name (struct input *input, const yaml_node_t *node, const char *key,
            namer *name_of, unsigned *value)
{
  const char **names = NULL;
  unsigned count = 0;
  for (; name_of (count); count++)
    {
      names = grow_array (names, count, sizeof *names);
      names[count] = name_of (count);
    }
  const bool known = choose (input, node, key, names, count, value);
  free (names);
  return known;
}

bool
input_truth (struct input *input, const yaml_node_t *node, const char *key,
             bool *truth)
{
  static const char *const words[]
      = { "false", "true", "no", "yes", "off", "on" };
  const char *text;
  if (!input_text (input, node, key, &text))
    return false;
  for (unsigned index = 0; index < LENGTH_OF (words); index++)
    if (strcasecmp (text, words[index]) == 0)
      {
        *truth = index % 2;
        return true;
      }
  return input_error (input, node, "%s: '%s' is neither true nor false", key,
                      text);
}

const yaml_node_t *
input_find_filled (struct input *input, const yaml_node_t *node,
                   const char *key)
{
  const yaml_node_t *value = input_find (input, node, key);
  if (!value || value->type != YAML_SCALAR_NODE)
    return value;
  const char *text = (const char *)value->data.scalar.value;
  return !*text || strcmp (text, "~") == 0 || strcasecmp (text, "null") == 0
             ? NULL
             : value;
}

const yaml_node_t *
input_require (struct input *input, const yaml_node_t *node, const char *key)
{
  const yaml_node_t *value = input_find (input, node, key);
  if (!value)
    input_error (input, node, "'%s' is missing", key);
  return value;
}

bool
input_require_text (struct input *input, const yaml_node_t *node,
                    const char *key, const char **text)
{
  const yaml_node_t *value = input_require (input, node, key);
  *text = "";
  return value && input_text (input, value, key, text);
}

bool
input_require_number (struct input *input, const yaml_node_t *node,
                      const char *key, double *number)
{
  const yaml_node_t *value = input_require (input, node, key);
  *number = 0;
  return value && input_number (input, value, key, number);
}

bool
input_version (struct input *input, const yaml_node_t *root, unsigned newest)
{
  const yaml_node_t *source = input_require (input, root, "version");
  unsigned version;
  if (!source || !input_count (input, source, "version", &version))
    return false;
  if (version > newest)
    return input_error (input, source,
                        "version: %u is newer than this dswp, which reads up "
                        "to version %u",
                        version, newest);
  return version || input_error (input, source, "version: the first is 1");
}
