/* Links in the temporary directory lead to the installation's library, so that
   a search path can have that alone.  Another leads to the plugin, if the
   shell would split its name in $DSWP_CFLAGS.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/run/workshop.h"
#include "policy/library/support/files.h"
#include "policy/library/support/memory.h"
#include <dirent.h>
#include <err.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ARGUMENT "-fplugin-arg-dswp-"

struct workshop workshop;

static char *top;
static char *plugin;

/* Whether PATH means the same to the shell, make and the linker.  */
static bool
is_plain (const char *path)
{
  return *path == '/' && !strpbrk (path, " \t\n\"'\\$:;,*?[#%&()<>|`");
}

void
visit_files (const char *directory, const char *pattern,
             void (*visit) (const char *path, void *data), void *data)
{
  struct dirent **entries = nullptr;
  const int count = scandir (directory, &entries, nullptr, alphasort);
  for (int index = 0; index < count; index++)
    {
      char *path = format_text ("%s/%s", directory, entries[index]->d_name);
      if (fnmatch (pattern, entries[index]->d_name, FNM_PERIOD) == 0)
        visit (path, data);
      free (path);
      free (entries[index]);
    }
  free (entries);
}

static void
remove_tree (const char *path, void *unused)
{
  if (unlink (path) == 0)
    return;
  visit_files (path, "*", remove_tree, unused);
  rmdir (path);
}

void
empty_directory (const char *directory)
{
  visit_files (directory, "*", remove_tree, nullptr);
}

static void
close_workshop (void)
{
  remove_tree (top, nullptr);
}

static char *
find_own (const char *installed, const char *built)
{
  char *path = find_beside ("/proc/self/exe", installed, built);
  if (!path)
    errx (EXIT_FAILURE, "this installation lacks %s", basename (installed));
  return path;
}

char *
find_default_policy (void)
{
  return find_own (DSWP_PKGDATADIR_FROM_BINDIR "/default.yaml",
                   "../../plugin/default.yaml");
}

static void
link_to (const char *path, void *unused)
{
  (void)unused;
  char *link = format_text ("%s/%s", top, basename (path));
  if (symlink (path, link) != 0)
    err (EXIT_FAILURE, "cannot create %s", link);
  free (link);
}

static void
link_installation (void)
{
  plugin = find_own (DSWP_LIBDIR_FROM_BINDIR "/dswp/dswp.so",
                     "../../plugin/.libs/dswp.so");
  char *runtime = find_own (DSWP_LIBDIR_FROM_BINDIR "/libdswp.so",
                            "../../runtime/.libs/libdswp.so");
  if (!is_plain (plugin))
    {
      link_to (plugin, nullptr);
      free (plugin);
      plugin = format_text ("%s/dswp.so", top);
    }
  *strrchr (runtime, '/') = '\0';
  visit_files (runtime, "libdswp.[as]*", link_to, nullptr);
  free (runtime);
}

static char *
make_directory (const char *name)
{
  char *path = format_text ("%s/%s", top, name);
  if (mkdir (path, S_IRWXU) != 0)
    err (EXIT_FAILURE, "cannot create %s", path);
  return path;
}

/* Give the variable NAME this VALUE, and free that.  */
static void
set_variable (const char *name, char *value)
{
  setenv (name, value, true);
  free (value);
}

static void
search_first (const char *variable)
{
  const char *others = getenv (variable);
  set_variable (variable, others && *others
                              ? format_text ("%s:%s", top, others)
                              : copy_text (top));
}

void
workshop_open (void)
{
  const char *base = getenv ("TMPDIR");
  top = format_text ("%s/dswp-train-XXXXXX",
                     base && is_plain (base) ? base : P_tmpdir);
  if (!mkdtemp (top))
    err (EXIT_FAILURE, "cannot create %s", top);
  atexit (close_workshop);
  link_installation ();
  workshop.survey = make_directory ("survey");
  workshop.statistics = make_directory ("statistics");

  search_first ("LIBRARY_PATH");
  search_first ("LD_LIBRARY_PATH");
  set_variable ("DSWP_STATS", format_text ("%s/%%p", workshop.statistics));
  unsetenv ("DSWP_BLOCK");
  /* Neither make nor ccache would see that the policy has changed.  */
  setenv ("GNUMAKEFLAGS", "--always-make", true);
  setenv ("CCACHE_DISABLE", "1", true);
}

void
workshop_prepare (enum purpose purpose, const struct policy *policy)
{
  char *path = format_text ("%s/policy.yaml", top);
  char *text = policy_text (policy);
  if (!replace_file (path, fill_with_text, text, false))
    err (EXIT_FAILURE, "cannot write %s", path);
  const bool is_survey = purpose == PURPOSE_SURVEY;
  char *flags
      = format_text ("-fplugin=%s " ARGUMENT "policy=%s%s%s%s", plugin, path,
                     purpose == PURPOSE_TRIAL ? " " ARGUMENT "trial" : "",
                     is_survey ? " " ARGUMENT "survey=" : "",
                     is_survey ? workshop.survey : "");
  setenv ("DSWP_CFLAGS", purpose == PURPOSE_BASELINE ? "" : flags, true);
  free (path);
  free (text);
  free (flags);
}
