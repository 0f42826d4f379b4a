/* Directives.  A loop that is off has the bits of its SAFELEN inverted, since
   that field follows it through inlining, cloning and LTO.  One that is
   vouched for has a negative tag there, from a range that no loop that is off
   can have, and its private variables have that tag in an attribute.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/directives.h"
#include "plugin/analysis/body.h"
#include "plugin/options.h"
#include "plugin/passes.h"

#include "cpplib.h"

/* Only the C family has these, and lto1 and f951 load the plugin too.  */
void c_register_pragma (const char *space, const char *name,
                        void (*handler) (struct cpp_reader *))
    __attribute__ ((weak));
cpp_ttype pragma_lex (tree *value, location_t *place) __attribute__ ((weak));

namespace dswp
{

namespace
{

const attribute_spec off_attribute
    = { "no_dswp", 0, 0, true, false, false, false, nullptr, nullptr };

/* Users cannot spell this.  */
const char private_attribute[] = "dswp private";

/* Tags run from the first up to half of it.  An odd one stands for a loop that
   also has "#pragma GCC ivdep".  */
const int first_tag = -(1 << 30);

/* These would leave a tag on a loop that counts something else.  */
const char *const reordering_passes[] = { "linterchange", "graphite0" };

struct pragma
{
  location_t place;
  /* Where the innermost function around it begins.  */
  location_t function;
  bool is_off;
  /* A list of the identifiers in its private clause.  */
  tree names;
};

vec<pragma> pragmas;
assumed_pragma *assumption;

void
register_attributes (void *, void *)
{
  register_attribute (&off_attribute);
}

void
handle_off_pragma (struct cpp_reader *)
{
  if (current_function_decl)
    pragmas.safe_push ({ input_location,
                         DECL_SOURCE_LOCATION (current_function_decl), true,
                         NULL_TREE });
  else
    warning (0, "%<#pragma dswp off%> must stand before a loop; "
                "for a whole function, use the attribute %<no_dswp%>");
}

/* Read "private (NAME, ...)", if it is there, and the end of the line.  */
bool
parse_private_clause (tree *names)
{
  tree word;
  cpp_ttype token = pragma_lex (&word, nullptr);
  if (token == CPP_EOF)
    return true;
  if (token != CPP_NAME || !id_equal (word, "private")
      || pragma_lex (&word, nullptr) != CPP_OPEN_PAREN)
    return false;
  do
    {
      if (pragma_lex (&word, nullptr) != CPP_NAME)
        return false;
      *names = keep_alive (tree_cons (NULL_TREE, word, *names));
    }
  while ((token = pragma_lex (&word, nullptr)) == CPP_COMMA);
  return token == CPP_CLOSE_PAREN && pragma_lex (&word, nullptr) == CPP_EOF;
}

void
handle_independent_pragma (struct cpp_reader *)
{
  const location_t place = input_location;
  tree names = NULL_TREE;
  if (!parse_private_clause (&names))
    error_at (place, "%<#pragma dswp independent%> takes nothing but "
                     "%<private (NAME, ...)%>");
  else if (current_function_decl)
    pragmas.safe_push (
        { place, DECL_SOURCE_LOCATION (current_function_decl), false, names });
  else
    warning_at (place, 0,
                "%<#pragma dswp independent%> must stand before a loop");
}

void
register_pragmas (void *, void *)
{
  c_register_pragma ("dswp", "off", handle_off_pragma);
  c_register_pragma ("dswp", "independent", handle_independent_pragma);
}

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
      {
        remove_tag (loop);
        loop->safelen = ~loop->safelen;
      }
}

/* Whether nothing but the head of LOOP stands between PLACE and it.  What the
   user vouched for may have been no loop to GCC, if it never repeats.  */
bool
comes_next (const class loop *loop, location_t place)
{
  const location_t start = start_of (loop);
  int head_line = 0;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *statement : statements_of (block))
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

/* LOOP is the first after LINE, or null.  */
void
vouch_for (class loop *loop, const pragma &line)
{
  auto_vec<tree> variables;
  if (!loop || !comes_next (loop, line.place))
    warning_at (line.place, 0,
                "%<#pragma dswp independent%> must stand before a loop");
  else if (!is_switched_off (loop)
           && find_private_variables (line, &variables))
    {
      remove_tag (loop);
      const expanded_location place = expand_location (line.place);
      const unsigned number = htab_hash_string (place.file) + place.line;
      loop->safelen = first_tag + int (2 * number % (-first_tag / 2))
                      + (loop->safelen == INT_MAX);
      for (tree variable : variables)
        mark_private (loop, variable);
    }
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
  register_callback (plugin, PLUGIN_OVERRIDE_GATE, keep_nests_in_order,
                     nullptr);
}

unsigned
apply_directives ()
{
  if (has_off_attribute (cfun->decl))
    switch_off (current_loops->tree_root);
  const location_t start = DECL_SOURCE_LOCATION (cfun->decl);
  for (const pragma &line : pragmas)
    {
      if (!precedes (line.function, start) || !precedes (start, line.place)
          || !precedes (line.place, cfun->function_end_locus))
        continue;
      class loop *loop = loop_after (line.place);
      if (!line.is_off)
        vouch_for (loop, line);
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
      && assumption->named.contains (variable))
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
                                const vec<tree> &private_variables)
    : vouched (loop), named (private_variables)
{
  assumption = this;
}

assumed_pragma::~assumed_pragma () { assumption = nullptr; }

void
note_dependence (tree root, bool is_dropped)
{
  if (!assumption)
    return;
  vec<tree> &roots = is_dropped ? assumption->trusted : assumption->ordered;
  if (!roots.contains (root))
    roots.safe_push (root);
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
