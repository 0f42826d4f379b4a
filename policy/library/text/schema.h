/* The YAML form of a graph, as tables that the writer and the reader share.

       version: 1
       loop: "sum_list:12"
       nodes:
       - {id: 0, operation: move, flags: [state], size: 8, text: "p"}
       - {id: 1, operation: load, flags: [may-trap], size: 8, line: 12}
       edges:
       - {from: 0, to: 1, kind: data}
       - {from: 1, to: 0, kind: data, carried: true}
       remedies: []

   Each key of a node, edge or remedy is the member of that name in graph.h,
   and is left out where it has its default.  An "id" is the element's place
   in its list, shown for people.  A dump ends with a "plan".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/graph/graph.h"
#include "policy/library/text/names.h"

constexpr int GRAPH_FORMAT_VERSION = 1;

enum field_type
{
  /* These are held in an unsigned int or an enumeration.  */
  FIELD_COUNT,
  FIELD_NODE,
  FIELD_REMEDY,
  FIELD_NAME,
  FIELD_FLAGS,
  /* A bool, a double that is not negative, and a string.  */
  FIELD_TRUTH,
  FIELD_NUMBER,
  FIELD_TEXT
};

struct field
{
  const char *key;
  size_t offset;
  enum field_type type;
  bool required;
  /* For FIELD_NAME and FIELD_FLAGS.  */
  namer *name_of;
};

/* Begins the field for member NAME of struct TAG.  */
#define MEMBER(tag, name) .key = #name, .offset = offsetof (struct tag, name)

/* A structure that is written as a mapping.  */
struct record
{
  const struct field *fields;
  unsigned field_count;
  size_t size;
  /* A structure with the value of each key that is left out.  */
  const void *defaults;
  /* Whether others refer to it by number, so that it is written with one.  */
  bool has_id;
};

struct input;
struct writer;
struct yaml_node_s;

/* Write the keys and values of ELEMENT, which RECORD describes.  */
void write_fields (struct writer *writer, const struct record *record,
                   const char *element);
/* Write under KEY the COUNT ELEMENTS, one a line.  */
void write_records (struct writer *writer, const char *key,
                    const struct record *record, const void *elements,
                    unsigned count);
/* Read SOURCE into ELEMENT, which refers to no node or remedy.  */
bool read_fields (struct input *input, const struct yaml_node_s *source,
                  const struct record *record, void *element);

extern const struct record node_record;
extern const struct record edge_record;
extern const struct record remedy_record;
