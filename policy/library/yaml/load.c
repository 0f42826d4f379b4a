/* Loading a YAML document, within limits on its size and shape.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/support/digest.h"
#include "policy/library/support/files.h"
#include "policy/library/yaml/input.h"
#include <errno.h>

constexpr int DEEPEST_NESTING = 16;
constexpr int MOST_ANCHORS = 256;

/* A file's bytes, and what its events add up to so far.  */
struct loader
{
  struct input *input;
  char *text;
  size_t length;
  unsigned documents, depth, anchors;
};

/* Like input_check, at a LINE that is counted from 0.  */
#define CHECK_AT(loader, line_number, ...)                                    \
  input_check (                                                               \
      (struct input_node){                                                    \
          (loader)->input,                                                    \
          .node = &(yaml_node_t){ .start_mark.line = (line_number) } },       \
      __VA_ARGS__)

static size_t
line_at (const struct loader *loader, size_t offset)
{
  size_t line = 0;
  for (size_t index = 0; index < offset && index < loader->length; index++)
    line += loader->text[index] == '\n';
  return line;
}

static void
record_problem (const struct loader *loader, const yaml_parser_t *parser)
{
  SCOPED char *problem
      = copy_text (parser->problem ? parser->problem : "out of memory");
  if (parser->context)
    append_text (&problem, " (%s, from line %zu)", parser->context,
                 parser->context_mark.line + 1);
  const size_t line = parser->error == YAML_READER_ERROR
                          ? line_at (loader, parser->problem_offset)
                          : parser->problem_mark.line;
  CHECK_AT (loader, line, false, "%s", problem);
}

static void
count_event (struct loader *loader, const yaml_event_t *event)
{
  const bool is_list = event->type == YAML_SEQUENCE_START_EVENT;
  const bool is_mapping = event->type == YAML_MAPPING_START_EVENT;
  const size_t line = event->start_mark.line;
  CHECK_AT (loader, line, loader->documents <= 1,
            "there is more than one document");
  loader->documents += event->type == YAML_DOCUMENT_START_EVENT;
  loader->depth += is_list || is_mapping;
  loader->depth -= event->type == YAML_SEQUENCE_END_EVENT
                   || event->type == YAML_MAPPING_END_EVENT;
  loader->anchors
      += (is_list && event->data.sequence_start.anchor)
         || (is_mapping && event->data.mapping_start.anchor)
         || (event->type == YAML_SCALAR_EVENT && event->data.scalar.anchor);
  CHECK_AT (loader, line, loader->depth <= DEEPEST_NESTING,
            "the nesting is deeper than %d levels", DEEPEST_NESTING);
  CHECK_AT (loader, line, loader->anchors <= MOST_ANCHORS,
            "there are more than %d anchors", MOST_ANCHORS);
}

/* Check the syntax, and the limits beyond which libyaml would take quadratic
   time to load the text.  Return false if PARSER has a problem.  */
static bool
check_events (struct loader *loader, yaml_parser_t *parser)
{
  for (bool is_over = false; !is_over && !loader->input->error;)
    {
      yaml_event_t event;
      if (!yaml_parser_parse (parser, &event))
        return false;
      count_event (loader, &event);
      is_over = event.type == YAML_STREAM_END_EVENT;
      yaml_event_delete (&event);
    }
  return true;
}

/* Go through the text, to check it or else to load it.  */
static void
parse (struct loader *loader, bool is_check)
{
  yaml_parser_t parser;
  if (!yaml_parser_initialize (&parser))
    abort ();
  yaml_parser_set_input_string (&parser, (unsigned char *)loader->text,
                                loader->length);
  if (!(is_check ? check_events (loader, &parser)
                 : yaml_parser_load (&parser, &loader->input->document)))
    record_problem (loader, &parser);
  yaml_parser_delete (&parser);
}

struct input_node
input_load (struct input *input, FILE *file, size_t limit)
{
  struct loader loader = { .input = input };
  struct input_node root = { input, .key = "the file" };
  FILE *source = file ? file : fopen (input->file_name, "re");
  if (source)
    loader.text = read_stream (source, limit + 1, &loader.length);
  if (!loader.text)
    {
      input->error
          = format_text ("%s: %s", input->file_name, strerror (errno));
      if (input->on_error)
        input->on_error (input->error);
    }
  else if (CHECK_AT (&loader, line_at (&loader, limit), loader.length <= limit,
                     "the file is larger than %zu bytes", limit))
    parse (&loader, true);
  if (source && !file)
    fclose (source);
  if (!input->error)
    {
      input->digest = digest_bytes (0, loader.text, loader.length);
      parse (&loader, false);
    }
  free (loader.text);
  root.node = yaml_document_get_root_node (&input->document);
  input_check (root, root.node, "the file is empty");
  return root;
}

char *
input_close (struct input *input)
{
  yaml_document_delete (&input->document);
  return input->error;
}
