/* Loading a YAML document, within limits on its size and shape.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/text/input.h"

#include "policy/library/support/digest.h"
#include "policy/library/support/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

constexpr int DEEPEST_NESTING = 16;
constexpr int MOST_ANCHORS = 256;

struct bytes
{
  unsigned char *start;
  size_t length;
};

/* What the events of a file add up to so far.  */
struct outline
{
  unsigned documents;
  unsigned depth;
  unsigned anchors;
};

/* The line of the byte at OFFSET in TEXT.  */
static size_t
line_at (const struct bytes *text, size_t offset)
{
  size_t line = 0;
  for (size_t index = 0; index < offset && index < text->length; index++)
    line += text->start[index] == '\n';
  return line;
}

static bool
read_bytes (struct input *input, FILE *file, size_t limit, struct bytes *text)
{
  text->start = allocate_array (limit, 1);
  text->length = fread (text->start, 1, limit + 1, file);
  if (ferror (file))
    return input_error (input, nullptr, "%s", strerror (errno));
  if (text->length <= limit)
    return true;
  const yaml_node_t place = { .start_mark.line = line_at (text, limit) };
  return input_error (input, &place, "the file is larger than %zu bytes",
                      limit);
}

static void
start_parser (yaml_parser_t *parser, const struct bytes *text)
{
  if (!yaml_parser_initialize (parser))
    abort ();
  yaml_parser_set_input_string (parser, text->start, text->length);
}

static void
record_problem (struct input *input, const struct bytes *text,
                const yaml_parser_t *parser)
{
  const yaml_node_t place
      = { .start_mark.line = parser->error == YAML_READER_ERROR
                                 ? line_at (text, parser->problem_offset)
                                 : parser->problem_mark.line };
  const char *problem = parser->problem ? parser->problem : "out of memory";
  if (parser->context)
    input_error (input, &place, "%s (%s, from line %zu)", problem,
                 parser->context, parser->context_mark.line + 1);
  else
    input_error (input, &place, "%s", problem);
}

static void
count_event (struct input *input, const yaml_event_t *event,
             struct outline *outline)
{
  const bool is_list = event->type == YAML_SEQUENCE_START_EVENT;
  const bool is_mapping = event->type == YAML_MAPPING_START_EVENT;
  outline->documents += event->type == YAML_DOCUMENT_START_EVENT;
  outline->depth += is_list || is_mapping;
  outline->depth -= event->type == YAML_SEQUENCE_END_EVENT
                    || event->type == YAML_MAPPING_END_EVENT;
  outline->anchors
      += (is_list && event->data.sequence_start.anchor)
         || (is_mapping && event->data.mapping_start.anchor)
         || (event->type == YAML_SCALAR_EVENT && event->data.scalar.anchor);

  const yaml_node_t place = { .start_mark = event->start_mark };
  if (outline->documents > 1 && event->type != YAML_DOCUMENT_START_EVENT)
    input_error (input, &place, "there is more than one document");
  else if (outline->depth > DEEPEST_NESTING)
    input_error (input, &place, "the nesting is deeper than %d levels",
                 DEEPEST_NESTING);
  else if (outline->anchors > MOST_ANCHORS)
    input_error (input, &place, "there are more than %d anchors",
                 MOST_ANCHORS);
}

/* Check the syntax of TEXT, and the limits beyond which libyaml would take
   quadratic time to load it.  */
static bool
check_outline (struct input *input, const struct bytes *text)
{
  yaml_parser_t parser;
  start_parser (&parser, text);
  struct outline outline = {};
  for (bool is_over = false; !is_over && !input->error;)
    {
      yaml_event_t event;
      if (yaml_parser_parse (&parser, &event))
        count_event (input, &event, &outline);
      else
        record_problem (input, text, &parser);
      is_over = event.type == YAML_STREAM_END_EVENT;
      yaml_event_delete (&event);
    }
  yaml_parser_delete (&parser);
  return !input->error;
}

static void
load_document (struct input *input, const struct bytes *text)
{
  yaml_parser_t parser;
  start_parser (&parser, text);
  if (!yaml_parser_load (&parser, &input->document))
    record_problem (input, text, &parser);
  yaml_parser_delete (&parser);
}

const yaml_node_t *
input_load_within (struct input *input, FILE *file, const char *file_name,
                   size_t limit)
{
  *input = (struct input){ .file_name = file_name };
  struct bytes text;
  if (read_bytes (input, file, limit, &text) && check_outline (input, &text))
    load_document (input, &text);
  input->digest = digest_bytes (0, text.start, text.length);
  free (text.start);
  if (input->error)
    return nullptr;

  const yaml_node_t *root = yaml_document_get_root_node (&input->document);
  if (!root)
    input_error (input, nullptr, "the file is empty");
  return root;
}

const yaml_node_t *
input_load (struct input *input, FILE *file, const char *file_name)
{
  return input_load_within (input, file, file_name, LARGEST_FILE);
}

const yaml_node_t *
input_open (struct input *input, const char *path, size_t limit)
{
  FILE *file = fopen (path, "re");
  if (!file)
    {
      *input = (struct input){ .error = format_text ("%s: %s", path,
                                                     strerror (errno)) };
      return nullptr;
    }
  const yaml_node_t *root = input_load_within (input, file, path, limit);
  fclose (file);
  return root;
}

void
input_release (struct input *input)
{
  yaml_document_delete (&input->document);
}
