/* Strict reading of YAML.  libyaml parses; it accepts repeated keys and gives
   every scalar as text, so the rest is checked here.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/text/input.h"
#include "policy/memory.h"
#include <limits.h>
#include <math.h>
#include <stdarg.h>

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

/* The line of the byte at OFFSET in FILE, or 0 if it cannot be read again.  */
static size_t
line_at (FILE *file, size_t offset)
{
  size_t line = 0;
  if (fseek (file, 0, SEEK_SET) == 0)
    while (offset-- > 0)
      line += fgetc (file) == '\n';
  return line;
}

static bool
load_document (struct input *input, FILE *file, yaml_parser_t *parser,
               yaml_document_t *document)
{
  if (yaml_parser_load (parser, document))
    return true;
  FILE *message
      = begin_error (input, parser->error == YAML_READER_ERROR
                                ? line_at (file, parser->problem_offset)
                                : parser->problem_mark.line);
  fputs (parser->problem ? parser->problem : "out of memory", message);
  if (parser->context)
    fprintf (message, " (%s, from line %zu)", parser->context,
             parser->context_mark.line + 1);
  fclose (message);
  return false;
}

static void
reject_further_documents (struct input *input, FILE *file,
                          yaml_parser_t *parser)
{
  yaml_document_t document;
  if (!load_document (input, file, parser, &document))
    return;
  const yaml_node_t *root = yaml_document_get_root_node (&document);
  if (root)
    input_error (input, root, "there is more than one document");
  yaml_document_delete (&document);
}

const yaml_node_t *
input_load (struct input *input, FILE *file, const char *file_name)
{
  *input = (struct input){ .file_name = file_name };
  yaml_parser_t parser;
  if (!yaml_parser_initialize (&parser))
    abort ();
  yaml_parser_set_input_file (&parser, file);
  if (load_document (input, file, &parser, &input->document))
    reject_further_documents (input, file, &parser);
  yaml_parser_delete (&parser);
  if (input->error)
    return NULL;

  const yaml_node_t *root = yaml_document_get_root_node (&input->document);
  if (!root)
    input_error (input, NULL, "the file is empty");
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
input_number (struct input *input, const yaml_node_t *node, const char *key,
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
  return *number >= 0
         || input_error (input, node, "%s: '%s' is negative", key, text);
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
