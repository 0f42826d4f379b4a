/* A loop that is off has the bits of its SAFELEN inverted, since
   that field follows it through inlining, cloning and LTO.  One that is
   vouched for has a negative tag there, from a range that no loop that is off
   can have, and its private variables have that tag in an attribute.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/directives/marks.h"
#include "plugin/support/options.h"

namespace dswp
{

namespace
{

/* Users cannot spell this.  */
constexpr char private_attribute[] = "dswp private";

/* Tags run from the first up to half of it.  An odd one stands for a loop that
   also has "#pragma GCC ivdep".  */
constexpr int first_tag = -(1 << 30);

/* These would leave a tag on a loop that counts something else.  */
const char *const reordering_passes[] = { "linterchange", "graphite0" };

assumed_pragma *assumption;

bool
has_tag (const class loop *loop)
{
  return loop->safelen >= first_tag && loop->safelen < first_tag / 2;
}

void
remove_tag (class loop *loop)
{
  if (has_tag (loop))
    loop->safelen = loop->safelen & 1 ? INT_MAX : 0;
}

void
keep_nests_in_order (void *is_open, void *)
{
  for (const char *name : reordering_passes)
    if (cfun && current_loops && !strcmp (current_pass->name, name))
      for (const class loop *loop : loops_list (cfun, 0))
        if (has_tag (loop))
          *static_cast<bool *> (is_open) = false;
}

/* The clobber keeps GCC from relying, in one iteration, on what VARIABLE held
   before.  The profiler is there to find out whether the program does.  */
void
mark_private (class loop *loop, tree variable)
{
  DECL_ATTRIBUTES (variable) = tree_cons (
      get_identifier (private_attribute),
      build_tree_list (NULL_TREE,
                       build_int_cst (integer_type_node, loop->safelen)),
      DECL_ATTRIBUTES (variable));
  gimple_stmt_iterator start = gsi_after_labels (loop->header);
  if (!options.profile && !is_gimple_reg (variable))
    gsi_insert_before (
        &start,
        gimple_build_assign (variable, build_clobber (TREE_TYPE (variable))),
        GSI_SAME_STMT);
}

}

void
register_marks (const char *plugin)
{
  register_callback (plugin, PLUGIN_OVERRIDE_GATE, keep_nests_in_order,
                     nullptr);
}

void
switch_off (class loop *outermost)
{
  for (class loop *loop : loops_list (cfun, LI_INCLUDE_ROOT, outermost))
    if (loop_outer (loop) && !is_switched_off (loop))
      {
        remove_tag (loop);
        loop->safelen = ~loop->safelen;
      }
}

void
vouch_for (class loop *loop, location_t pragma,
           const vec<tree> &private_variables)
{
  remove_tag (loop);
  const expanded_location place = expand_location (pragma);
  const unsigned number = htab_hash_string (place.file) + place.line;
  loop->safelen = first_tag + int (2 * number % (-first_tag / 2))
                  + (loop->safelen == INT_MAX);
  for (tree variable : private_variables)
    mark_private (loop, variable);
}

bool
is_switched_off (const class loop *loop)
{
  return loop->safelen < 0 && !has_tag (loop);
}

bool
is_vouched_for (const class loop *loop)
{
  return has_tag (loop) || (assumption && assumption->vouched == loop);
}

bool
is_named_private (const class loop *loop, tree variable)
{
  if (assumption && assumption->vouched == loop
      && std::ranges::contains (assumption->named, variable))
    return true;
  for (tree mark = DECL_ATTRIBUTES (variable);
       (mark = lookup_attribute (private_attribute, mark));
       mark = TREE_CHAIN (mark))
    if (tree_to_shwi (TREE_VALUE (TREE_VALUE (mark))) == loop->safelen)
      return true;
  return false;
}

bool
is_named_private (tree variable)
{
  return lookup_attribute (private_attribute, DECL_ATTRIBUTES (variable));
}

assumed_pragma::assumed_pragma (const class loop *loop,
                                const std::vector<tree> &private_variables)
    : vouched (loop), named (private_variables)
{
  assumption = this;
}

assumed_pragma::~assumed_pragma () { assumption = nullptr; }

void
note_dependence (tree root, bool is_dropped)
{
  if (assumption)
    (is_dropped ? assumption->trusted : assumption->ordered).insert (root);
}

void
clear_directives ()
{
  for (class loop *loop : loops_list (cfun, 0))
    if (is_switched_off (loop))
      loop->safelen = ~loop->safelen;
    else
      remove_tag (loop);
}

}
