/* Reading the values of a YAML document.  libyaml parses; it accepts repeated
   keys and gives every scalar as text, so the rest is checked here.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/yaml/input.h"
#include <limits.h>
#include <math.h>
#include <strings.h>

bool
input_check (struct input_node at, bool is_good, const char *format, ...)
{
  struct input *input = at.input;
  if (is_good || input->error)
    return is_good;
  va_list arguments;
  va_start (arguments, format);
  SCOPED char *cause = vformat_text (format, arguments);
  va_end (arguments);
  input->error
      = format_text ("%s:%zu: %s", input->file_name,
                     at.node ? at.node->start_mark.line + 1 : 1, cause);
  if (input->on_error)
    input->on_error (input->error);
  return false;
}

/* The node with this NUMBER in the document of PARENT, under its key.  */
static struct input_node
node_at (struct input_node parent, int number)
{
  parent.node = yaml_document_get_node (&parent.input->document, number);
  return parent;
}

/* Whether AT is there and has this TYPE, which messages call WHAT.  */
static bool
has_type (struct input_node at, yaml_node_type_t type, const char *what)
{
  return at.node
         && input_check (at, at.node->type == type, "%s: expected %s", at.key,
                         what);
}

struct input_node
input_find (struct input_node mapping, const char *key)
{
  struct input_node value = { mapping.input, .key = key };
  if (!mapping.node || mapping.node->type != YAML_MAPPING_NODE)
    return value;
  auto pairs = mapping.node->data.mapping.pairs;
  FOR_EACH (pair, pairs.start, pairs.top - pairs.start)
    {
      const yaml_node_t *name = node_at (mapping, pair->key).node;
      value.key_line = name->start_mark.line;
      if (name->type == YAML_SCALAR_NODE
          && strcmp ((const char *)name->data.scalar.value, key) == 0)
        return node_at (value, pair->value);
    }
  return value;
}

struct input_node
input_find_filled (struct input_node mapping, const char *key)
{
  struct input_node value = input_find (mapping, key);
  if (!value.node || value.node->type != YAML_SCALAR_NODE)
    return value;
  const char *text = input_text (value);
  if (!*text || strcmp (text, "~") == 0 || strcasecmp (text, "null") == 0)
    value.node = nullptr;
  return value;
}

struct input_node
input_require (struct input_node mapping, const char *key)
{
  const struct input_node value = input_find (mapping, key);
  input_check (mapping, value.node, "'%s' is missing", key);
  return value;
}

void
input_check_version (struct input_node root, unsigned newest)
{
  const struct input_node source = input_require (root, "version");
  const unsigned version = input_count (source);
  input_check (
      source, version <= newest,
      "version: %u is newer than this dswp, which reads up to version %u",
      version, newest);
  input_check (source, version > 0, "version: the first is 1");
}

void
input_check_keys (struct input_node mapping, const char *const *keys)
{
  if (!mapping.node
      || !input_check (mapping, mapping.node->type == YAML_MAPPING_NODE,
                       "expected keys and values"))
    return;
  mapping.key = "key";
  /* No mapping has more keys than this has bits.  */
  uint64_t seen = 0;
  auto pairs = mapping.node->data.mapping.pairs;
  FOR_EACH (pair, pairs.start, pairs.top - pairs.start)
    {
      const struct input_node key = node_at (mapping, pair->key);
      const unsigned index = input_name (key, keys);
      if (!input_check (key, !(seen >> index & 1), "key: '%s' is given twice",
                        keys[index]))
        return;
      seen |= UINT64_C (1) << index;
    }
}

unsigned
input_length (struct input_node list)
{
  return has_type (list, YAML_SEQUENCE_NODE, "a list")
             ? list.node->data.sequence.items.top
                   - list.node->data.sequence.items.start
             : 0;
}

struct input_node
input_item (struct input_node list, unsigned index)
{
  const bool exists = index < input_length (list) && !list.input->error;
  list.index = index;
  return node_at (list,
                  exists ? list.node->data.sequence.items.start[index] : 0);
}

const char *
input_text (struct input_node scalar)
{
  if (!has_type (scalar, YAML_SCALAR_NODE, "a single value"))
    return "";
  const char *text = (const char *)scalar.node->data.scalar.value;
  input_check (scalar, strlen (text) == scalar.node->data.scalar.length,
               "%s: there is a null character", scalar.key);
  return text;
}

/* Whether SCALAR is there and IS_GOOD.  If it is not good, it is OTHERWISE. */
static bool
is_valid (struct input_node scalar, bool is_good, const char *otherwise)
{
  return scalar.node
         && input_check (scalar, is_good, "%s: '%s' is %s", scalar.key,
                         input_text (scalar), otherwise);
}

double
input_signed (struct input_node scalar)
{
  const char *text = input_text (scalar);
  char *end;
  const double number = strtod (text, &end);
  return is_valid (scalar, end != text && !*end && isfinite (number),
                   "not a finite number")
             ? number
             : 0;
}

double
input_number (struct input_node scalar)
{
  const double number = input_signed (scalar);
  return is_valid (scalar, number >= 0, "negative") ? number : 0;
}

unsigned
input_count (struct input_node scalar)
{
  const double number = input_number (scalar);
  return is_valid (scalar, number <= UINT_MAX && number == floor (number),
                   "not a whole number of 32 bits")
             ? (unsigned)number
             : 0;
}

bool
input_truth (struct input_node scalar)
{
  static const char *const words[]
      = { "false", "true", "no", "yes", "off", "on" };
  for (unsigned index = 0; index < LENGTH_OF (words); index++)
    if (strcasecmp (input_text (scalar), words[index]) == 0)
      return index % 2;
  return is_valid (scalar, false, "neither true nor false");
}

unsigned
input_name (struct input_node scalar, const char *const *names)
{
  for (unsigned index = 0; names[index]; index++)
    if (strcmp (input_text (scalar), names[index]) == 0)
      return index;
  SCOPED char *choices = copy_text ("not one of");
  for (unsigned index = 0; names[index]; index++)
    append_text (&choices, "%s %s", index ? "," : "", names[index]);
  is_valid (scalar, false, choices);
  return 0;
}
