/* Reading the directives.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/directives/syntax.h"
#include "plugin/support/pass.h"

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

vec<pragma> pragmas;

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

}

void
register_syntax (const char *plugin)
{
  register_callback (plugin, PLUGIN_ATTRIBUTES, register_attributes, nullptr);
  register_callback (plugin, PLUGIN_PRAGMAS, register_pragmas, nullptr);
}

const vec<pragma> &
pragmas_read ()
{
  return pragmas;
}

bool
has_off_attribute (tree function)
{
  return function
         && (lookup_attribute (off_attribute.name, DECL_ATTRIBUTES (function))
             || has_off_attribute (decl_function_context (function)));
}

}
