/* Reading, writing and comparing structures by their tables.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/yaml/record.h"
#include "policy/library/yaml/input.h"
#include "policy/library/yaml/output.h"

static void
read_value (struct input_node source, const struct field *field, void *value)
{
  switch (field->type)
    {
    case FIELD_COUNT:
      *(unsigned *)value = input_count (source);
      break;
    case FIELD_NAME:
      *(unsigned *)value = input_name (source, field->names);
      break;
    case FIELD_FLAGS:
      FOR_EACH_ITEM (flag, source)
        *(unsigned *)value |= 1U << input_name (flag, field->names);
      break;
    case FIELD_ANSWER:
      *(unsigned *)value = input_truth (source) ? 1 : 2;
      break;
    case FIELD_TRUTH:
      *(bool *)value = input_truth (source);
      break;
    case FIELD_NUMBER:
      *(double *)value = input_number (source);
      break;
    case FIELD_TEXT:
      *(const char **)value = input_text (source);
      break;
    case FIELD_OTHER:
      break;
    }
}

void
record_read (struct input_node mapping, const struct record *record,
             void *element)
{
  SCOPED const char **keys = NEW (const char *, record->field_count);
  for (unsigned index = 0; index < record->field_count; index++)
    keys[index] = record->fields[index].key;
  input_check_keys (mapping, keys);
  memcpy (element, record->defaults, record->size);
  FOR_EACH (field, record->fields, record->field_count)
    {
      const struct input_node source
          = (field->required ? input_require : input_find) (mapping,
                                                            field->key);
      if (source.node)
        read_value (source, field, (char *)element + field->offset);
    }
}

static void
write_value (struct output_node mapping, const struct field *field,
             const void *value)
{
  const unsigned *number = value;
  switch (field->type)
    {
    case FIELD_COUNT:
      output_word (mapping, field->key, "%u", *number);
      break;
    case FIELD_NAME:
      output_word (mapping, field->key, "%s", field->names[*number]);
      break;
    case FIELD_FLAGS:
      auto list = output_collection (mapping, field->key, FLOW_LIST);
      for (unsigned bit = 0; field->names[bit]; bit++)
        if (*number >> bit & 1)
          output_word (list, nullptr, "%s", field->names[bit]);
      break;
    case FIELD_ANSWER:
      output_word (mapping, field->key, *number == 1 ? "true" : "false");
      break;
    case FIELD_TRUTH:
      output_word (mapping, field->key,
                   *(const bool *)value ? "true" : "false");
      break;
    case FIELD_NUMBER:
      output_number (mapping, field->key, *(const double *)value);
      break;
    case FIELD_TEXT:
      output_text (mapping, field->key, *(const char *const *)value);
      break;
    case FIELD_OTHER:
      break;
    }
}

/* Whether two structures agree in FIELD.  */
static bool
agree (const struct field *field, const char *one, const char *other)
{
  const void *first = one + field->offset, *second = other + field->offset;
  switch (field->type)
    {
    case FIELD_TRUTH:
      return *(const bool *)first == *(const bool *)second;
    case FIELD_NUMBER:
      return *(const double *)first == *(const double *)second;
    case FIELD_TEXT:
      return texts_equal (*(char *const *)first, *(char *const *)second);
    case FIELD_OTHER:
      return true;
    default:
      return *(const unsigned *)first == *(const unsigned *)second;
    }
}

void
record_write (struct output_node mapping, const struct record *record,
              const void *element)
{
  FOR_EACH (field, record->fields, record->field_count)
    if (field->required || !agree (field, element, record->defaults))
      write_value (mapping, field, (const char *)element + field->offset);
}

void
record_write_list (struct output_node parent, const char *key,
                   const struct record *record, const void *elements,
                   unsigned count)
{
  auto list = output_collection (parent, key, BLOCK_LIST);
  for (unsigned index = 0; index < count; index++)
    {
      auto item = output_collection (list, nullptr, FLOW_MAPPING);
      if (strcmp (record->fields->key, "id") == 0)
        output_number (item, "id", index);
      record_write (item, record,
                    (const char *)elements + index * record->size);
    }
}

bool
records_equal (const struct record *record, const void *one, const void *other)
{
  FOR_EACH (field, record->fields, record->field_count)
    if (!agree (field, one, other))
      return false;
  return true;
}
