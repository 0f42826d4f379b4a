/* Dumps.  A loop's files are named FILE-LINE-COLUMN.FUNCTION.NUMBER, since
   inlining and unswitching make several loops of one in the source.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/report/dump.h"
#include "plugin/options.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

/* Mangled names can be longer than file names may be.  */
constexpr int longest_part = 100;

typedef bool graph_writer (FILE *, const loop_graph *, const plan *);

std::string
stem_of (const candidate &loop)
{
  std::string stem
      = format ("%.*s.%.*s.%d", longest_part, loop.name.c_str (), longest_part,
                IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (cfun->decl)),
                loop.body.loop->num);
  for (char &character : stem)
    if (character == ':' || character == '/' || character == '*')
      character = '-';
  return stem;
}

bool
write_file (const std::string &path, graph_writer write, const candidate &loop)
{
  FILE *file = fopen (path.c_str (), "w");
  const bool is_written
      = file
        && write (file, &loop.graph, is_chosen (loop) ? &loop.plan : nullptr);
  if (file && !fclose (file) && is_written)
    return true;
  error_at (UNKNOWN_LOCATION, "dswp cannot write %qs: %m", path.c_str ());
  return false;
}

}

void
dump_loop (const candidate &loop)
{
  if (!options.dump_directory || !loop.graph.edge_count)
    return;
  /* If this fails and the directory is not there, writing says why.  */
  mkdir (options.dump_directory, ACCESSPERMS);
  const std::string path = options.dump_directory + ("/" + stem_of (loop));
  if (!write_file (path + ".yaml", graph_write_yaml, loop)
      || !write_file (path + ".dot", graph_write_dot, loop))
    options.dump_directory = nullptr;
}

}
