/* Make learns of these files from the output of -MD, and ccache from that of
   -E, which gets line markers with no lines between them:

       # 1 "prog.yaml"
       # 1 "/usr/lib/dswp/dswp.so"
       # 1 "<dswp 3f9c0a6b1d2e4f58>"

   In direct mode ccache checks each file that a marker names.  Otherwise it
   goes by the text, so the last marker has a digest of both files.  The loader
   stands for the whole plugin, since it changes whenever that does.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/inputs.h"
#include "plugin/support/options.h"
#include <cpplib.h>
#include <dlfcn.h>

/* Only the C family has these, and mkdeps.h is not installed.  */
extern cpp_reader *parse_in __attribute__ ((weak));
cpp_options *cpp_get_options (cpp_reader *) __attribute__ ((weak));
void cpp_change_file (cpp_reader *, lc_reason, const char *)
    __attribute__ ((weak));

class mkdeps *cpp_get_deps (cpp_reader *) __attribute__ ((weak));
void deps_add_dep (class mkdeps *, const char *) __attribute__ ((weak));

namespace dswp
{

namespace
{

const char *announced_path;
uint64_t announced_digest;

/* See find_beside.  */
const char *
find_own (const char *installed, const char *built)
{
  Dl_info self;
  return dladdr (&announced_path, &self)
             ? find_beside (self.dli_fname, installed, built)
             : nullptr;
}

/* The installation's files count as system headers do.  The policy of a trial
   is gone before the next build.  */
void
add_dependencies (const char *loader)
{
  class mkdeps *rule = cpp_get_deps (parse_in);
  if (!rule || options.trial || options.survey_directory)
    return;
  const bool has_all = cpp_get_options (parse_in)->deps.style == DEPS_SYSTEM;
  if (announced_path && (options.policy || has_all))
    deps_add_dep (rule, announced_path);
  if (loader && has_all)
    deps_add_dep (rule, loader);
}

/* The front end goes on with a marker for its built-in definitions.  */
void
add_markers (const char *loader)
{
  size_t length = 0;
  char *bytes = loader ? read_file (loader, &length) : nullptr;
  const char *summary = xasprintf (
      "<dswp %016" PRIx64 ">", digest_bytes (announced_digest, bytes, length));
  free (bytes);
  for (const char *name : { announced_path, loader, summary })
    if (name)
      cpp_change_file (parse_in, LC_RENAME_VERBATIM, name);
}

void
announce (void *, void *)
{
  const char *loader = find_own ("dswp.so", "dswp.so");
  const cpp_options *settings = cpp_get_options (parse_in);
  add_dependencies (loader);
  if (flag_preprocess_only && !settings->preprocessed
      && settings->lang != CLK_ASM)
    add_markers (loader);
}

}

const char *
find_default_policy ()
{
  return find_own (DSWP_PKGDATADIR_FROM_PLUGIN "/default.yaml",
                   "../default.yaml");
}

void
announce_inputs (const char *plugin, const char *path, uint64_t digest)
{
  announced_path = path;
  announced_digest = digest;
  if (&parse_in)
    register_callback (plugin, PLUGIN_PRAGMAS, announce, nullptr);
}

}
