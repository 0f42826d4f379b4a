/* What GCC calls when it loads the plugin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/summary.h"
#include "plugin/codegen/gating.h"
#include "plugin/directives/marks.h"
#include "plugin/directives/placement.h"
#include "plugin/directives/syntax.h"
#include "plugin/fusing/repeat.h"
#include "plugin/passes/passes.h"
#include "plugin/planning/policy.h"
#include "plugin/profile/profile.h"
#include "plugin/recursion/recursion.h"
#include "plugin/support/options.h"
#include "plugin/support/pass.h"
#include "plugin/support/version.h"

#pragma GCC visibility push(default)
int plugin_is_GPL_compatible;
#pragma GCC visibility pop

namespace dswp
{
namespace
{

/* The option that keeps GCC from running its loop passes, or null.  */
const char *
disabling_option ()
{
  if (!optimize)
    return "-O0";
  if (optimize_debug)
    return "-Og";
  return flag_tree_loop_optimize ? nullptr : "-fno-tree-loop-optimize";
}

void
warn_if_idle (void *, void *)
{
  /* At link time each function brings its own options.  */
  if (disabling_option () && !in_lto_p)
    warning_at (UNKNOWN_LOCATION, 0, "dswp does nothing with %qs; use %qs",
                disabling_option (),
                optimize && !optimize_debug ? "-ftree-loop-optimize" : "-O2");
}

void
register_passes (const char *plugin)
{
  (new function_pass ("dswp-directives", apply_directives))
      ->insert (plugin, PASS_POS_INSERT_AFTER, "cfg");
  (new function_pass ("dswp-latches", join_latches))
      ->insert (plugin, PASS_POS_INSERT_BEFORE, "ompexp");
  (new function_pass ("dswp-summary", summarize_loopless_function))
      ->insert (plugin, PASS_POS_INSERT_AFTER, "fix_loops");
  function_pass *main_pass = new function_pass ("dswp", pipeline_loops);
  main_pass->insert (plugin, PASS_POS_INSERT_BEFORE, "ch_vect");
  (new function_pass ("dswp-spill", spill_around_runtime))
      ->insert (plugin, PASS_POS_INSERT_BEFORE, "nrv");
  register_gating (plugin, main_pass);
  register_fusing (plugin);
  register_recursion (plugin);
  register_profiling (plugin);
}

}
}

__attribute__ ((visibility ("default"))) int
plugin_init (plugin_name_args *plugin_info, plugin_gcc_version *version)
{
  using namespace dswp;
  if (!is_built_for (version) || !parse_options (plugin_info)
      || !load_policy (plugin_info->base_name))
    return 1;

  const char *plugin = plugin_info->base_name;
  struct plugin_info about = { DSWP_VERSION, options_help () };
  register_callback (plugin, PLUGIN_INFO, nullptr, &about);
  register_callback (plugin, PLUGIN_START_UNIT, warn_if_idle, nullptr);
  register_roots (plugin);
  register_syntax (plugin);
  register_marks (plugin);
  register_passes (plugin);
  return 0;
}
