/* Gating.  GCC compiles a stage from the start of its optimizations, but the
   code has been through those before ours already, and a second time could
   make it round differently from the original.  A parent keeps its summary of
   memory effects, which the call of the runtime would otherwise erase.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/codegen/gating.h"

namespace dswp
{

namespace
{

/* Users cannot spell these.  */
constexpr char stage_attribute[] = "dswp stage";
constexpr char parent_attribute[] = "dswp parent";

/* The passes before ours that set up what later ones need.  */
const char *const needed_passes[] = { "*remove_cgraph_callee_edges", "alias",
                                      "dswp-repeat", "fix_loops", "loopinit" };

const opt_pass *our_pass;

bool
is_needed (const opt_pass *pass)
{
  for (const char *name : needed_passes)
    if (!strcmp (pass->name, name))
      return true;
  return false;
}

bool
holds_our_pass (const opt_pass *pass)
{
  for (const opt_pass *part = pass->sub; part; part = part->next)
    if (holds_our_pass (part))
      return true;
  return pass == our_pass;
}

/* Whether PASS comes before ours within the group GROUP.  */
bool
precedes_ours (const opt_pass *pass, const opt_pass *group)
{
  for (const opt_pass *part = group->sub; part; part = part->next)
    if (holds_our_pass (part))
      return precedes_ours (pass, part);
    else if (part == pass)
      return true;
  return false;
}

bool
is_skipped_in_stage (const opt_pass *pass)
{
  for (const opt_pass *group = g->get_passes ()->all_passes; group;
       group = group->next)
    if (holds_our_pass (group))
      return precedes_ours (pass, group) && !is_needed (pass);
  return false;
}

void
mark (tree function, const char *attribute)
{
  DECL_ATTRIBUTES (function) = tree_cons (
      get_identifier (attribute), NULL_TREE, DECL_ATTRIBUTES (function));
}

void
override_gate (void *is_open, void *)
{
  if (!cfun || current_pass->type != GIMPLE_PASS)
    return;
  if (is_stage (cfun->decl)
          ? is_skipped_in_stage (current_pass)
          : is_parent (cfun->decl) && !strcmp (current_pass->name, "modref"))
    *static_cast<bool *> (is_open) = false;
}

}

void
register_gating (const char *plugin, const opt_pass *main_pass)
{
  our_pass = main_pass;
  register_callback (plugin, PLUGIN_OVERRIDE_GATE, override_gate, nullptr);
}

void
mark_as_stage (tree function)
{
  mark (function, stage_attribute);
}

bool
is_stage (tree function)
{
  return lookup_attribute (stage_attribute, DECL_ATTRIBUTES (function));
}

void
mark_as_parent (tree function)
{
  mark (function, parent_attribute);
}

bool
is_parent (tree function)
{
  return lookup_attribute (parent_attribute, DECL_ATTRIBUTES (function));
}

}
