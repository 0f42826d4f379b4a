/* The files of a survey.  Compilers that run at once may write the same one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/survey.h"
#include "policy/library/support/files.h"
#include "policy/library/support/memory.h"
#include "policy/library/text/input.h"
#include "policy/library/text/output.h"
#include "policy/library/text/text.h"

static char *
graph_path (const char *directory, const char *shape, enum analysis analysis)
{
  return format_text ("%s/%s.%s", directory, shape, analysis_name (analysis));
}

/* Write the file at PATH, and free that.  */
static bool
write_at (char *path, file_filler *fill, const void *data)
{
  const bool is_written = replace_file (path, fill, data, false);
  free (path);
  return is_written;
}

static bool
fill_graph (FILE *file, const void *graph)
{
  return graph_write_yaml (file, graph, nullptr);
}

bool
survey_write_graph (const char *directory, const char *shape,
                    enum analysis analysis, const struct loop_graph *graph)
{
  return write_at (graph_path (directory, shape, analysis), fill_graph, graph);
}

static bool
fill_loop (FILE *file, const void *data)
{
  const struct surveyed_loop *seen = data;
  struct writer writer;
  output_start (&writer, file);
  begin_mapping (&writer, YAML_BLOCK_MAPPING_STYLE);
  write_text_as (&writer, "parent", seen->parent);
  write_text_as (&writer, "portable_shape", seen->portable_shape);
  write_word_as (&writer, "pinned", seen->is_pinned ? "true" : nullptr);
  write_word (&writer, "pin");
  pin_write (&writer, &seen->pin, true);
  end_mapping (&writer);
  return output_finish (&writer);
}

bool
survey_write_loop (const char *directory, const struct surveyed_loop *seen)
{
  return write_at (
      format_text ("%s/%s" SURVEY_SUFFIX, directory, seen->pin.shape),
      fill_loop, seen);
}

char *
survey_read_graph (const char *directory, const char *shape,
                   enum analysis analysis, struct loop_graph *graph)
{
  *graph = (struct loop_graph){ 0 };
  char *path = graph_path (directory, shape, analysis);
  FILE *file = fopen (path, "re");
  char *error = file ? graph_read_yaml (file, path, graph) : nullptr;
  if (file)
    fclose (file);
  free (path);
  return error;
}

char *
survey_read_loop (const char *path, struct surveyed_loop *seen)
{
  struct input input;
  *seen = (struct surveyed_loop){ 0 };
  const yaml_node_t *root = input_open (&input, path, LARGEST_FILE);
  const yaml_node_t *pin
      = root ? input_require (&input, root, "pin") : nullptr;
  const char *text;
  if (pin && pin_read (&input, pin, &seen->pin)
      && input_require (&input, pin, "shape")
      && input_require_text (&input, root, "portable_shape", &text))
    {
      seen->portable_shape = copy_text (text);
      seen->is_pinned = input_find (&input, root, "pinned");
      if (input_find (&input, root, "parent")
          && input_require_text (&input, root, "parent", &text))
        seen->parent = copy_text (text);
    }
  input_release (&input);
  return input.error;
}
