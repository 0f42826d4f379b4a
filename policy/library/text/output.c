/* Writing YAML through libyaml's emitter.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/text/output.h"
#include "policy/library/text/unicode.h"
#include <float.h>

constexpr int NUMBER_SIZE = 32;
constexpr int UNLIMITED_WIDTH = -1;

/* Write EVENT, if it was MADE.  */
static void
emit (struct writer *writer, bool made, yaml_event_t *event)
{
  if (made && writer->failed)
    yaml_event_delete (event);
  else if (!made || !yaml_emitter_emit (&writer->emitter, event))
    writer->failed = true;
}

void
begin_mapping (struct writer *writer, yaml_mapping_style_t style)
{
  yaml_event_t event;
  emit (writer,
        yaml_mapping_start_event_initialize (&event, nullptr, nullptr, true,
                                             style),
        &event);
}

void
end_mapping (struct writer *writer)
{
  yaml_event_t event;
  emit (writer, yaml_mapping_end_event_initialize (&event), &event);
}

void
begin_list (struct writer *writer, yaml_sequence_style_t style)
{
  yaml_event_t event;
  emit (writer,
        yaml_sequence_start_event_initialize (&event, nullptr, nullptr, true,
                                              style),
        &event);
}

void
end_list (struct writer *writer)
{
  yaml_event_t event;
  emit (writer, yaml_sequence_end_event_initialize (&event), &event);
}

static void
write_scalar (struct writer *writer, const char *value,
              yaml_scalar_style_t style)
{
  yaml_event_t event;
  emit (writer,
        yaml_scalar_event_initialize (&event, nullptr, nullptr,
                                      (yaml_char_t *)value, -1, true, true,
                                      style),
        &event);
}

void
write_word (struct writer *writer, const char *word)
{
  write_scalar (writer, word, YAML_PLAIN_SCALAR_STYLE);
}

void
write_text (struct writer *writer, const char *text)
{
  char *valid = copy_as_utf8 (text);
  write_scalar (writer, valid, YAML_DOUBLE_QUOTED_SCALAR_STYLE);
  free (valid);
}

void
write_rounded (struct writer *writer, double number, int digits)
{
  char text[NUMBER_SIZE];
  snprintf (text, sizeof text, "%.*g", digits, number);
  write_word (writer, text);
}

void
write_number (struct writer *writer, double number)
{
  char brief[NUMBER_SIZE];
  snprintf (brief, sizeof brief, "%.*g", DBL_DIG, number);
  write_rounded (writer, number,
                 strtod (brief, nullptr) == number ? DBL_DIG
                                                   : DBL_DECIMAL_DIG);
}

void
output_start (struct writer *writer, FILE *file)
{
  *writer = (struct writer){ .file = file };
  if (!yaml_emitter_initialize (&writer->emitter))
    abort ();
  yaml_emitter_set_output_file (&writer->emitter, file);
  yaml_emitter_set_unicode (&writer->emitter, true);
  yaml_emitter_set_width (&writer->emitter, UNLIMITED_WIDTH);

  yaml_event_t event;
  emit (writer,
        yaml_stream_start_event_initialize (&event, YAML_UTF8_ENCODING),
        &event);
  emit (writer,
        yaml_document_start_event_initialize (&event, nullptr, nullptr,
                                              nullptr, true),
        &event);
}

bool
output_finish (struct writer *writer)
{
  yaml_event_t event;
  emit (writer, yaml_document_end_event_initialize (&event, true), &event);
  emit (writer, yaml_stream_end_event_initialize (&event), &event);
  yaml_emitter_delete (&writer->emitter);
  return !writer->failed && fflush (writer->file) == 0
         && !ferror (writer->file);
}

char *
output_text (void (*write) (struct writer *writer, const void *data),
             const void *data)
{
  char *text;
  size_t length;
  struct writer writer;
  output_start (&writer, open_memstream (&text, &length));
  write (&writer, data);
  if (!output_finish (&writer) || fclose (writer.file) != 0)
    abort ();
  return text;
}

void
write_word_as (struct writer *writer, const char *key, const char *word)
{
  if (!word)
    return;
  write_word (writer, key);
  write_word (writer, word);
}

void
write_text_as (struct writer *writer, const char *key, const char *text)
{
  if (!text)
    return;
  write_word (writer, key);
  write_text (writer, text);
}

void
write_number_as (struct writer *writer, const char *key, double number)
{
  write_word (writer, key);
  write_number (writer, number);
}
