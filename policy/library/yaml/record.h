/* Structures that are read and written as mappings, by a table of their
   members.  A key is left out where it has its default.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>

struct input_node;
struct output_node;

enum field_type
{
  /* These are held in an unsigned int or an enumeration.  An answer is 0 if it
     is left out, 1 for true and 2 for false.  */
  FIELD_COUNT,
  FIELD_NAME,
  FIELD_FLAGS,
  FIELD_ANSWER,
  /* A bool, a double that is not negative, and a string or null.  */
  FIELD_TRUTH,
  FIELD_NUMBER,
  FIELD_TEXT,
  /* A key that the caller reads and writes.  */
  FIELD_OTHER
};

struct field
{
  const char *key;
  size_t offset;
  enum field_type type;
  bool required;
  /* For FIELD_NAME, and by bit for FIELD_FLAGS.  They end with null.  */
  const char *const *names;
};

/* Begins the field for member NAME of struct TAG, under that name or KEY.  */
#define MEMBER(tag, name) MEMBER_AS (tag, name, #name)
#define MEMBER_AS(tag, name, key_)                                            \
  .key = (key_), .offset = offsetof (struct tag, name)

struct record
{
  const struct field *fields;
  unsigned field_count;
  size_t size;
  /* A structure with the value of each key that is left out.  */
  const void *defaults;
};

/* The record for struct TAG, with the table TAG_fields and these defaults.  */
#define RECORD_OF(tag, ...)                                                   \
  {                                                                           \
    tag##_fields, LENGTH_OF (tag##_fields), sizeof (struct tag),              \
        &(const struct tag)                                                   \
    {                                                                         \
      __VA_ARGS__                                                             \
    }                                                                         \
  }

/* Read MAPPING into ELEMENT, whose texts then last as long as the input.  */
void record_read (struct input_node mapping, const struct record *record,
                  void *element);

/* Add the keys and values of ELEMENT to MAPPING.  */
void record_write (struct output_node mapping, const struct record *record,
                   const void *element);

/* Add to PARENT under KEY the COUNT ELEMENTS, one a line.  If the first key of
   RECORD is "id", that gets each one's place.  */
void record_write_list (struct output_node parent, const char *key,
                        const struct record *record, const void *elements,
                        unsigned count);

bool records_equal (const struct record *record, const void *one,
                    const void *other);
