/* Building a YAML document from its root down, and then writing it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <yaml.h>

/* A block collection has a line for each element, and a flow one has none.  */
enum collection : unsigned char
{
  BLOCK_MAPPING,
  FLOW_MAPPING,
  BLOCK_LIST,
  FLOW_LIST
};

/* A collection in a document.  */
struct output_node
{
  yaml_document_t *document;
  int number;
};

/* The root of a new document, and the text of that, which the caller frees.
   No line of it is folded.  */
[[nodiscard]] struct output_node output_start (enum collection kind);
[[nodiscard]] char *output_finish (struct output_node root);

/* These add to PARENT under KEY, which is null if PARENT is a list.  */

struct output_node output_collection (struct output_node parent,
                                      const char *key, enum collection kind);
/* A name or a number of our own.  */
[[gnu::format (printf, 3, 4)]] void output_word (struct output_node parent,
                                                 const char *key,
                                                 const char *pattern, ...);
/* TEXT is quoted, so that no reader takes it for a number; or is left out if
   it is null.  */
void output_text (struct output_node parent, const char *key,
                  const char *text);
/* NUMBER reads back the same, and is brief if possible.  */
void output_number (struct output_node parent, const char *key, double number);
