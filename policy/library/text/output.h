/* Writing one YAML document.  After a failure nothing more is written, and
   output_finish says so.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <yaml.h>

struct writer
{
  FILE *file;
  yaml_emitter_t emitter;
  bool failed;
};

/* Begin a document in FILE.  No line of it is folded.  */
void output_start (struct writer *writer, FILE *file);
/* End it, flush the file, and return whether all was written.  */
bool output_finish (struct writer *writer);

/* The document that WRITE makes of DATA, to be freed.  */
char *output_text (void (*write) (struct writer *writer, const void *data),
                   const void *data);

void begin_mapping (struct writer *writer, yaml_mapping_style_t style);
void end_mapping (struct writer *writer);
void begin_list (struct writer *writer, yaml_sequence_style_t style);
void end_list (struct writer *writer);

/* A key or a name of our own.  */
void write_word (struct writer *writer, const char *word);
/* TEXT is always quoted, so that no reader takes it for a number or null.  */
void write_text (struct writer *writer, const char *text);
void write_rounded (struct writer *writer, double number, int digits);
/* Write NUMBER so that it reads back the same, briefly if possible.  */
void write_number (struct writer *writer, double number);

/* Write KEY and its value; or neither, if the value is null.  */
void write_word_as (struct writer *writer, const char *key, const char *word);
void write_text_as (struct writer *writer, const char *key, const char *text);
void write_number_as (struct writer *writer, const char *key, double number);
