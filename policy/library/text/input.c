/* Reading the values of a YAML document.  libyaml parses; it accepts repeated
   keys and gives every scalar as text, so the rest is checked here.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/text/input.h"
#include "policy/library/support/memory.h"
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <strings.h>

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

static const yaml_node_t *
node_at (struct input *input, int index)
{
  return yaml_document_get_node (&input->document, index);
}

const yaml_node_t *
input_find (struct input *input, const yaml_node_t *node, const char *key)
{
  if (node->type != YAML_MAPPING_NODE)
    return nullptr;
  for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
       pair != node->data.mapping.pairs.top; pair++)
    {
      const yaml_node_t *name = node_at (input, pair->key);
      if (name->type == YAML_SCALAR_NODE
          && strcmp ((const char *)name->data.scalar.value, key) == 0)
        return node_at (input, pair->value);
    }
  return nullptr;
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
  const char **names = nullptr;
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
             ? nullptr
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
