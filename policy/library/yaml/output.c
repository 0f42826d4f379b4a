/* Writing YAML through libyaml's documents.  Since texts are made valid first,
   it can fail only for want of memory.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/yaml/output.h"
#include "policy/library/support/memory.h"
#include "policy/library/yaml/unicode.h"
#include <float.h>

constexpr int UNLIMITED_WIDTH = -1;

static int
checked (int result)
{
  if (!result)
    abort ();
  return result;
}

static int
new_scalar (yaml_document_t *document, const char *text,
            yaml_scalar_style_t style)
{
  return checked (yaml_document_add_scalar (document, nullptr,
                                            (yaml_char_t *)text, -1, style));
}

static int
new_collection (yaml_document_t *document, enum collection kind)
{
  return checked (kind >= BLOCK_LIST
                      ? yaml_document_add_sequence (
                            document, nullptr,
                            kind == FLOW_LIST ? YAML_FLOW_SEQUENCE_STYLE
                                              : YAML_BLOCK_SEQUENCE_STYLE)
                      : yaml_document_add_mapping (
                            document, nullptr,
                            kind == FLOW_MAPPING ? YAML_FLOW_MAPPING_STYLE
                                                 : YAML_BLOCK_MAPPING_STYLE));
}

static struct output_node
attach (struct output_node parent, const char *key, int child)
{
  yaml_document_t *document = parent.document;
  checked (key ? yaml_document_append_mapping_pair (
                     document, parent.number,
                     new_scalar (document, key, YAML_PLAIN_SCALAR_STYLE),
                     child)
               : yaml_document_append_sequence_item (document, parent.number,
                                                     child));
  return (struct output_node){ document, child };
}

struct output_node
output_start (enum collection kind)
{
  yaml_document_t *document = NEW (yaml_document_t, 1);
  checked (yaml_document_initialize (document, nullptr, nullptr, nullptr, true,
                                     true));
  return (struct output_node){ document, new_collection (document, kind) };
}

char *
output_finish (struct output_node root)
{
  char *text;
  FILE *file = open_text (&text);
  yaml_emitter_t emitter;
  checked (yaml_emitter_initialize (&emitter));
  yaml_emitter_set_output_file (&emitter, file);
  yaml_emitter_set_unicode (&emitter, true);
  yaml_emitter_set_width (&emitter, UNLIMITED_WIDTH);
  checked (yaml_emitter_dump (&emitter, root.document)
           && yaml_emitter_close (&emitter) && fclose (file) == 0);
  yaml_emitter_delete (&emitter);
  free (root.document);
  return text;
}

struct output_node
output_collection (struct output_node parent, const char *key,
                   enum collection kind)
{
  return attach (parent, key, new_collection (parent.document, kind));
}

void
output_word (struct output_node parent, const char *key, const char *pattern,
             ...)
{
  va_list arguments;
  va_start (arguments, pattern);
  SCOPED char *word = vformat_text (pattern, arguments);
  va_end (arguments);
  attach (parent, key,
          new_scalar (parent.document, word, YAML_PLAIN_SCALAR_STYLE));
}

void
output_text (struct output_node parent, const char *key, const char *text)
{
  SCOPED char *valid = text ? copy_as_utf8 (text) : nullptr;
  if (valid)
    attach (
        parent, key,
        new_scalar (parent.document, valid, YAML_DOUBLE_QUOTED_SCALAR_STYLE));
}

void
output_number (struct output_node parent, const char *key, double number)
{
  SCOPED char *brief = format_text ("%.*g", DBL_DIG, number);
  output_word (parent, key, "%.*g",
               strtod (brief, nullptr) == number ? DBL_DIG : DBL_DECIMAL_DIG,
               number);
}
