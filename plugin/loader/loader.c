/* The dswp.so that users name.  The plugin suits one version of GCC alone, and
   another would fail on an undefined symbol before the plugin could explain.
   This needs nothing from GCC, and hands over to dswp-passes.so beside it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <dlfcn.h>
#include <err.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* GCC's records, as far as they are read here.  */
struct plugin_name_args;
struct plugin_gcc_version
{
  const char *basever;
};

typedef int initializer (struct plugin_name_args *,
                         struct plugin_gcc_version *);

initializer plugin_init;
int plugin_is_GPL_compatible;

static const char passes_name[] = "dswp-passes.so";

static void *
load_passes (void)
{
  Dl_info self;
  char resolved[PATH_MAX], path[PATH_MAX];
  if (!dladdr (passes_name, &self) || !realpath (self.dli_fname, resolved))
    err (EXIT_FAILURE, "fatal error: dswp cannot find its own file");
  snprintf (path, sizeof path, "%s/%s", dirname (resolved), passes_name);
  return dlopen (path, RTLD_NOW);
}

/* A failure ends the compiler here, or it would add an error of its own.  */
int
plugin_init (struct plugin_name_args *arguments,
             struct plugin_gcc_version *version)
{
  if (strcmp (version->basever, DSWP_GCC_VERSION) != 0)
    errx (EXIT_FAILURE,
          "fatal error: dswp was built for GCC %s, but this is GCC %s; use "
          "that compiler, or rebuild dswp with the GCC 16 that you use",
          DSWP_GCC_VERSION, version->basever);

  void *const passes = load_passes ();
  initializer *initialize = nullptr;
  if (passes)
    *(void **)&initialize = dlsym (passes, "plugin_init");
  if (!initialize)
    errx (EXIT_FAILURE, "fatal error: dswp cannot be loaded: %s", dlerror ());
  return initialize (arguments, version);
}
