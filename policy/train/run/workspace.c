/* Links in the temporary directory lead to the installation's library, so that
   a search path can have that alone.  Another leads to the plugin, if the
   shell would split its name in $DSWP_CFLAGS.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/run/workspace.h"
#include "policy/library/support/files.h"
#include "policy/library/support/memory.h"
#include <err.h>
#include <ftw.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#define ARGUMENT "-fplugin-arg-dswp-"

constexpr int MOST_OPEN_DIRECTORIES = 4;

char *survey_directory, *statistics_directory;
static char *top, *plugin;

/* Whether PATH means the same to the shell, make and the linker.  */
static bool
is_plain (const char *path)
{
  return *path == '/' && !strpbrk (path, " \t\n\"'\\$:;,*?[#%&()<>|`");
}

static int
remove_inside (const char *path, const struct stat *, int, struct FTW *place)
{
  if (place->level)
    remove (path);
  return 0;
}

void
empty_directory (const char *directory)
{
  nftw (directory, remove_inside, MOST_OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
}

static void
close_workspace (void)
{
  empty_directory (top);
  rmdir (top);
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

/* Make a link to PATH that is called NAME, and return its path.  */
static char *
link_to (const char *path, const char *name)
{
  char *link = format_text ("%s/%s", top, name);
  if (symlink (path, link) != 0)
    err (EXIT_FAILURE, "cannot create %s", link);
  return link;
}

static void
link_installation (void)
{
  SCOPED char *loader = find_own (DSWP_LIBDIR_FROM_BINDIR "/dswp/dswp.so",
                                  "../../plugin/.libs/dswp.so");
  SCOPED char *runtime = find_own (DSWP_LIBDIR_FROM_BINDIR "/libdswp.so",
                                   "../../runtime/.libs/libdswp.so");
  plugin
      = is_plain (loader) ? copy_text (loader) : link_to (loader, "dswp.so");
  *strrchr (runtime, '/') = '\0';
  SCOPED char *pattern = link_to (runtime, "installed");
  append_text (&pattern, "/libdswp.[as]*");
  glob_t files = {};
  glob (pattern, 0, nullptr, &files);
  FOR_EACH (path, files.gl_pathv, files.gl_pathc)
    free (link_to (*path, basename (*path)));
  globfree (&files);
}

static char *
make_directory (const char *name)
{
  char *path = format_text ("%s/%s", top, name);
  if (mkdir (path, S_IRWXU) != 0)
    err (EXIT_FAILURE, "cannot create %s", path);
  return path;
}

static void
search_first (const char *variable)
{
  const char *others = getenv (variable);
  SCOPED char *path = others && *others ? format_text ("%s:%s", top, others)
                                        : copy_text (top);
  setenv (variable, path, true);
}

void
workspace_open (void)
{
  const char *base = getenv ("TMPDIR");
  top = format_text ("%s/dswp-train-XXXXXX",
                     base && is_plain (base) ? base : P_tmpdir);
  if (!mkdtemp (top))
    err (EXIT_FAILURE, "cannot create %s", top);
  atexit (close_workspace);
  link_installation ();
  survey_directory = make_directory ("survey");
  statistics_directory = make_directory ("statistics");

  search_first ("LIBRARY_PATH");
  search_first ("LD_LIBRARY_PATH");
  SCOPED char *statistics = format_text ("%s/%%p", statistics_directory);
  setenv ("DSWP_STATS", statistics, true);
  unsetenv ("DSWP_BLOCK");
  /* Every build must compile: a survey is a side effect, and make would not
     see that $DSWP_CFLAGS has changed.  */
  setenv ("GNUMAKEFLAGS", "--always-make", true);
  setenv ("CCACHE_DISABLE", "1", true);
}

void
workspace_prepare (enum purpose purpose, const struct policy *policy)
{
  SCOPED char *path = format_text ("%s/policy.yaml", top);
  SCOPED char *text = policy_text (policy);
  if (!replace_file (path, text, strlen (text), false))
    err (EXIT_FAILURE, "cannot write %s", path);
  SCOPED char *flags
      = format_text ("-fplugin=%s " ARGUMENT "policy=%s", plugin, path);
  if (purpose == PURPOSE_TRIAL)
    append_text (&flags, " " ARGUMENT "trial");
  if (purpose == PURPOSE_SURVEY)
    append_text (&flags, " " ARGUMENT "survey=%s", survey_directory);
  setenv ("DSWP_CFLAGS", purpose == PURPOSE_BASELINE ? "" : flags, true);
}
