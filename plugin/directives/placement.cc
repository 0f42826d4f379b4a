/* A pragma leaves no statement, so its loop is found by source locations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/directives/placement.h"
#include "plugin/directives/marks.h"
#include "plugin/directives/syntax.h"
#include "plugin/support/statements.h"

namespace dswp
{

namespace
{

bool
precedes (location_t one, location_t other)
{
  return linemap_compare_locations (
             line_table, expansion_point_location (get_pure_location (one)),
             expansion_point_location (get_pure_location (other)))
         >= 0;
}

/* The earliest location in LOOP, or none.  */
location_t
start_of (const class loop *loop)
{
  location_t start = UNKNOWN_LOCATION;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (auto at = gsi_start_nondebug_bb (block);
         flow_bb_inside_loop_p (loop, block) && !gsi_end_p (at);
         gsi_next_nondebug (&at))
      if (gimple_has_location (*at)
          && (!start || precedes (gimple_location (*at), start)))
        start = gimple_location (*at);
  return start;
}

/* The first loop to start after PRAGMA, or null.  */
class loop *
loop_after (location_t pragma)
{
  class loop *first = nullptr;
  location_t first_start = UNKNOWN_LOCATION;
  for (class loop *loop : loops_list (cfun, 0))
    {
      const location_t start = start_of (loop);
      if (start && precedes (pragma, start)
          && (!first || !precedes (first_start, start)))
        {
          first = loop;
          first_start = start;
        }
    }
  return first;
}

/* Whether nothing but the head of LOOP stands between PLACE and it.  What the
   user vouched for may have been no loop to GCC, if it never repeats.  */
bool
comes_next (const class loop *loop, location_t place)
{
  const location_t start = start_of (loop);
  int head_line = 0;
  for (gimple *statement : statements_of (cfun))
    {
      const location_t here = gimple_location (statement);
      if (!gimple_has_location (statement) || !precedes (place, here)
          || precedes (start, here))
        continue;
      const int line = LOCATION_LINE (expansion_point_location (here));
      if (line == LOCATION_LINE (expansion_point_location (start)))
        continue;
      if (is_a<gcond *> (statement) || (head_line && line != head_line))
        return false;
      head_line = line;
    }
  return true;
}

/* The variables called NAME: the function's own, or else all static ones.  */
auto_vec<tree>
variables_called (tree name)
{
  auto_vec<tree> found;
  for (tree variable : cfun->local_decls)
    if (DECL_NAME (variable) == name)
      found.safe_push (variable);
  varpool_node *node;
  if (found.is_empty ())
    FOR_EACH_VARIABLE (node)
      if (DECL_NAME (node->decl) == name)
        found.safe_push (node->decl);
  return found;
}

/* Add to VARIABLES those that LINE names, or say what is wrong with one.  */
bool
find_private_variables (const pragma &line, vec<tree> *variables)
{
  for (tree item = line.names; item; item = TREE_CHAIN (item))
    {
      const auto_vec<tree> found = variables_called (TREE_VALUE (item));
      bool is_fit = !found.is_empty ();
      for (tree variable : found)
        is_fit &= !DECL_HAS_VALUE_EXPR_P (variable)
                  && (!is_global_var (variable)
                      || DECL_THREAD_LOCAL_P (variable));
      if (!is_fit)
        {
          error_at (line.place,
                    "%qE cannot be private: it must be a thread-local "
                    "variable, or a local one of fixed size, that is in use",
                    TREE_VALUE (item));
          return false;
        }
      variables->safe_splice (found);
    }
  return true;
}

/* LOOP is the first after LINE, or null.  */
void
apply_independent (class loop *loop, const pragma &line)
{
  auto_vec<tree> variables;
  if (!loop || !comes_next (loop, line.place))
    warning_at (line.place, 0,
                "%<#pragma dswp independent%> must stand before a loop");
  else if (!is_switched_off (loop)
           && find_private_variables (line, &variables))
    vouch_for (loop, line.place, variables);
}

}

unsigned
apply_directives ()
{
  if (has_off_attribute (cfun->decl))
    switch_off (current_loops->tree_root);
  const location_t start = DECL_SOURCE_LOCATION (cfun->decl);
  for (const pragma &line : pragmas_read ())
    {
      if (!precedes (line.function, start) || !precedes (start, line.place)
          || !precedes (line.place, cfun->function_end_locus))
        continue;
      class loop *loop = loop_after (line.place);
      if (!line.is_off)
        apply_independent (loop, line);
      else if (loop)
        switch_off (loop);
    }
  return 0;
}

bool
has_directives ()
{
  for (const class loop *loop : loops_list (cfun, 0))
    if (is_switched_off (loop))
      return true;
  return has_off_attribute (cfun->decl);
}

}
