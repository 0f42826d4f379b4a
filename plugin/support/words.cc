/* Spelling GIMPLE as source.  Temporaries are traced back to what they were
   loaded or computed from, and what cannot be is written "...".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/support/words.h"

namespace dswp
{

namespace
{

constexpr char unknown[] = "...";
constexpr int deepest_spelling = 8;

std::string spell (tree expression, int depth);

/* The optimizers append to names: "sum_lsm.4", "f.part.0", "p$next".  */
std::string
spell_declaration (tree declaration)
{
  if (!DECL_NAME (declaration))
    return unknown;
  std::string name = IDENTIFIER_POINTER (DECL_NAME (declaration));
  if (startswith (name.c_str (), "__builtin_"))
    name.erase (0, strlen ("__builtin_"));
  name = name.substr (0, name.find ("_lsm"));
  name = name.substr (0, name.find_first_of (".$"));
  return name.empty () ? unknown : name;
}

std::string
spell_name (tree name, int depth)
{
  if (SSA_NAME_VAR (name) && DECL_NAME (SSA_NAME_VAR (name)))
    return spell_declaration (SSA_NAME_VAR (name));
  gimple *definition = SSA_NAME_DEF_STMT (name);
  if (is_a<gphi *> (definition))
    return spell (gimple_phi_arg_def (definition, 0), depth);
  if (gimple_assign_single_p (definition) || gimple_assign_cast_p (definition))
    return spell (gimple_assign_rhs1 (definition), depth);
  return unknown;
}

/* What POINTER points to, followed by a member access if BEFORE_FIELD.  */
std::string
spell_target (tree pointer, bool before_field, int depth)
{
  const char *dot = before_field ? "." : "";
  if (TREE_CODE (pointer) == ADDR_EXPR)
    return spell (TREE_OPERAND (pointer, 0), depth) + dot;
  const std::string name = spell (pointer, depth);
  if (name != unknown)
    return before_field ? name + "->" : "*" + name;
  if (TREE_CODE (pointer) != SSA_NAME)
    return unknown;
  gimple *definition = SSA_NAME_DEF_STMT (pointer);
  if (!is_gimple_assign (definition)
      || gimple_assign_rhs_code (definition) != POINTER_PLUS_EXPR)
    return unknown;
  return spell (gimple_assign_rhs1 (definition), depth) + "[...]" + dot;
}

std::string
spell_field (tree reference, int depth)
{
  tree object = TREE_OPERAND (reference, 0);
  return (TREE_CODE (object) == MEM_REF
              ? spell_target (TREE_OPERAND (object, 0), true, depth)
              : spell (object, depth) + ".")
         + spell_declaration (TREE_OPERAND (reference, 1));
}

std::string
spell (tree expression, int depth)
{
  if (!expression || depth++ == deepest_spelling)
    return unknown;
  if (DECL_P (expression))
    return spell_declaration (expression);
  switch (TREE_CODE (expression))
    {
    case SSA_NAME:
      return spell_name (expression, depth);
    case MEM_REF:
      return spell_target (TREE_OPERAND (expression, 0), false, depth);
    case COMPONENT_REF:
      return spell_field (expression, depth);
    case ARRAY_REF:
      return spell (TREE_OPERAND (expression, 0), depth) + "["
             + spell (TREE_OPERAND (expression, 1), depth) + "]";
    default:
      return handled_component_p (expression)
                     || TREE_CODE (expression) == ADDR_EXPR
                 ? spell (TREE_OPERAND (expression, 0), depth)
                 : unknown;
    }
}

/* How many calls were inlined to bring STATEMENT here.  */
int
inlining_depth (const gimple *statement)
{
  int depth = 0;
  for (tree block = gimple_block (statement);
       block && TREE_CODE (block) == BLOCK; block = BLOCK_SUPERCONTEXT (block))
    depth += inlined_function_outer_scope_p (block);
  return depth;
}

/* Whether ONE is more likely than OTHER to stand in a loop's first line.  */
bool
is_nearer_head (const gimple *one, const gimple *other)
{
  return gimple_has_location (one)
         && (!other
             || std::make_pair (inlining_depth (one), line_of (one))
                    < std::make_pair (inlining_depth (other),
                                      line_of (other)));
}

}

std::string
format (const char *pattern, ...)
{
  va_list arguments;
  va_start (arguments, pattern);
  char *text = xvasprintf (pattern, arguments);
  va_end (arguments);
  std::string result = text;
  free (text);
  return result;
}

std::string
quote (tree expression, const char *otherwise)
{
  const std::string text = spell (expression, 0);
  return text.rfind (unknown, 0) == 0 ? otherwise : "'" + text + "'";
}

std::string
quote_all (std::span<const tree> expressions)
{
  std::string text;
  for (tree expression : expressions)
    if (const std::string name = quote (expression, ""); !text.contains (name))
      text += (text.empty () ? "" : ", ") + name;
  return text.empty () ? "some memory" : text;
}

unsigned
line_of (const gimple *statement)
{
  return LOCATION_LINE (gimple_location (statement));
}

std::string
subject_at (const gimple *statement)
{
  const expanded_location place
      = expand_location (gimple_location (statement));
  const char *own_file = DECL_SOURCE_FILE (cfun->decl);
  if (!place.line)
    return "it";
  return own_file && !strcmp (place.file, own_file)
             ? format ("line %d", place.line)
             : format ("%s:%d", lbasename (place.file), place.line);
}

std::string
at_line (const gimple *statement)
{
  return line_of (statement) ? " (" + subject_at (statement) + ")" : "";
}

location_t
location_of (const class loop *loop)
{
  const gimple *head = nullptr;
  for (edge exit : get_loop_exit_edges (loop))
    if (const gimple *test = gsi_stmt (gsi_last_nondebug_bb (exit->src)))
      if (is_nearer_head (test, head))
        head = test;
  for (auto at = gsi_start_nondebug_bb (loop->header);
       !head && !gsi_end_p (at); gsi_next_nondebug (&at))
    if (gimple_has_location (gsi_stmt (at)))
      head = gsi_stmt (at);
  return head ? gimple_location (head) : DECL_SOURCE_LOCATION (cfun->decl);
}

std::string
name_of (const class loop *loop)
{
  const expanded_location place = expand_location (location_of (loop));
  return format ("%s:%d:%d", place.file ? lbasename (place.file) : "",
                 place.line, place.column);
}

}
