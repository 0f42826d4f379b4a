/* Directives.  A loop that is off has the bits of its SAFELEN inverted, since
   that field follows it through inlining, cloning and LTO.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/directives.h"

/* Only the C family has this, and lto1 and f951 load the plugin too.  */
void c_register_pragma (const char *space, const char *name,
                        void (*handler) (struct cpp_reader *))
    __attribute__ ((weak));

namespace dswp
{

namespace
{

const attribute_spec off_attribute
    = { "no_dswp", 0, 0, true, false, false, false, nullptr, nullptr };

struct off_pragma
{
  location_t place;
  /* Where the innermost function around it begins.  */
  location_t function;
};

vec<off_pragma> off_pragmas;

void
register_attributes (void *, void *)
{
  register_attribute (&off_attribute);
}

void
handle_off_pragma (struct cpp_reader *)
{
  if (current_function_decl)
    off_pragmas.safe_push (
        { input_location, DECL_SOURCE_LOCATION (current_function_decl) });
  else
    warning (0, "%<#pragma dswp off%> must stand before a loop; "
                "for a whole function, use the attribute %<no_dswp%>");
}

void
register_pragmas (void *, void *)
{
  c_register_pragma ("dswp", "off", handle_off_pragma);
}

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
  basic_block *blocks = get_loop_body (loop);
  for (unsigned index = 0; index < loop->num_nodes; index++)
    for (auto at = gsi_start_nondebug_bb (blocks[index]); !gsi_end_p (at);
         gsi_next_nondebug (&at))
      {
        const location_t here = gimple_location (gsi_stmt (at));
        if (gimple_has_location (gsi_stmt (at))
            && (!start || precedes (here, start)))
          start = here;
      }
  free (blocks);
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

/* Switch off the loops in OUTERMOST, and that too unless it is the root.  */
void
switch_off (class loop *outermost)
{
  for (class loop *loop : loops_list (cfun, LI_INCLUDE_ROOT, outermost))
    if (loop_outer (loop) && !is_switched_off (loop))
      loop->safelen = ~loop->safelen;
}

/* Lambdas and OpenMP regions count as part of the function around them.  */
bool
has_off_attribute (tree function)
{
  return function
         && (lookup_attribute (off_attribute.name, DECL_ATTRIBUTES (function))
             || has_off_attribute (decl_function_context (function)));
}

}

void
register_directives (const char *plugin)
{
  register_callback (plugin, PLUGIN_ATTRIBUTES, register_attributes, nullptr);
  register_callback (plugin, PLUGIN_PRAGMAS, register_pragmas, nullptr);
}

unsigned
apply_directives ()
{
  if (has_off_attribute (cfun->decl))
    switch_off (current_loops->tree_root);
  const location_t start = DECL_SOURCE_LOCATION (cfun->decl);
  for (const off_pragma &pragma : off_pragmas)
    if (precedes (pragma.function, start) && precedes (start, pragma.place)
        && precedes (pragma.place, cfun->function_end_locus))
      if (class loop *loop = loop_after (pragma.place))
        switch_off (loop);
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

bool
is_switched_off (const class loop *loop)
{
  return loop->safelen < 0;
}

void
clear_directives ()
{
  for (class loop *loop : loops_list (cfun, 0))
    if (is_switched_off (loop))
      loop->safelen = ~loop->safelen;
}

}
