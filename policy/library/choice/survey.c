/* The files of a survey.  Compilers that run at once may write the same one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/survey.h"
#include "policy/library/support/files.h"
#include "policy/library/text/text.h"
#include "policy/library/yaml/input.h"
#include "policy/library/yaml/output.h"
#include <unistd.h>

static char *
graph_path (const char *directory, const char *shape, enum analysis analysis)
{
  return format_text ("%s/%s.%s", directory, shape, analysis_names[analysis]);
}

bool
survey_write_graph (const char *directory, const char *shape,
                    enum analysis analysis, const struct loop_graph *graph)
{
  SCOPED char *path = graph_path (directory, shape, analysis);
  SCOPED char *text = graph_yaml (graph, nullptr);
  return replace_file (path, text, strlen (text), false);
}

bool
survey_write_loop (const char *directory, const struct surveyed_loop *seen)
{
  const struct output_node root = output_start (BLOCK_MAPPING);
  output_text (root, "parent", seen->parent);
  output_text (root, "portable_shape", seen->portable_shape);
  output_word (root, "pinned", seen->is_pinned ? "true" : "false");
  pin_write (output_collection (root, "pin", FLOW_MAPPING), &seen->pin);
  SCOPED char *path
      = format_text ("%s/%s" SURVEY_SUFFIX, directory, seen->pin.shape);
  SCOPED char *text = output_finish (root);
  return replace_file (path, text, strlen (text), false);
}

char *
survey_read_graph (const char *directory, const char *shape,
                   enum analysis analysis, struct loop_graph *graph)
{
  *graph = (struct loop_graph){};
  SCOPED char *path = graph_path (directory, shape, analysis);
  return access (path, F_OK) ? nullptr
                             : graph_read_yaml (nullptr, path, graph);
}

char *
survey_read_loop (const char *path, struct surveyed_loop *seen)
{
  struct input input = { .file_name = path };
  const struct input_node root = input_load (&input, nullptr, LARGEST_FILE);
  const struct input_node parent = input_find (root, "parent");
  seen->pin = pin_read (input_require (root, "pin"));
  input_require (input_find (root, "pin"), "shape");
  seen->parent = parent.node ? copy_text (input_text (parent)) : nullptr;
  seen->portable_shape
      = copy_text (input_text (input_require (root, "portable_shape")));
  seen->is_pinned = input_truth (input_find (root, "pinned"));
  return input_close (&input);
}
