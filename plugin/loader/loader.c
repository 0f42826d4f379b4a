/* The dswp.so that users name.  A plugin suits one version of GCC alone, and
   another may fail on an undefined symbol before the plugin can explain.  This
   one needs nothing from GCC, and hands over to gcc-VERSION/dswp.so beside it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <dlfcn.h>
#include <glob.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static const char prefix[] = "gcc-";
static const char remedy[]
    = "dswp: configure dswp with CC set to this compiler, and run "
      "'make install-plugin'\n";

/* Store in PATH the name of the plugin for VERSION of GCC.  */
static void
name_plugin (char path[static PATH_MAX], const char *version)
{
  Dl_info self;
  char resolved[PATH_MAX];
  const int found
      = dladdr (prefix, &self) && realpath (self.dli_fname, resolved);
  snprintf (path, PATH_MAX, "%s/%s%s/dswp.so", found ? dirname (resolved) : "",
            prefix, version);
}

static void
list_installed (void)
{
  char pattern[PATH_MAX];
  glob_t plugins;
  name_plugin (pattern, "*");
  if (glob (pattern, 0, NULL, &plugins) != 0)
    return;
  for (size_t index = 0; index < plugins.gl_pathc; index++)
    fprintf (stderr, "dswp: there is one for GCC %s\n",
             basename (dirname (plugins.gl_pathv[index])) + strlen (prefix));
  globfree (&plugins);
}

int
plugin_init (struct plugin_name_args *arguments,
             struct plugin_gcc_version *version)
{
  char path[PATH_MAX];
  name_plugin (path, version->basever);
  void *const plugin = dlopen (path, RTLD_NOW);
  initializer *initialize = NULL;
  if (plugin)
    *(void **)&initialize = dlsym (plugin, "plugin_init");
  if (initialize)
    return initialize (arguments, version);

  if (access (path, F_OK) == 0)
    fprintf (stderr, "dswp: this GCC %s cannot load its plugin: %s\n",
             version->basever, dlerror ());
  else
    {
      fprintf (stderr, "dswp: this is GCC %s, which has no plugin %s\n",
               version->basever, path);
      list_installed ();
    }
  fputs (remedy, stderr);
  return 1;
}
