/* Streams.  Input stays in order, and so does output.  But input may be read
   ahead of earlier output if it comes from a regular file, which cannot be
   waiting for that output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/libc.h"
#include "plugin/graph/phases.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

bool
is_standard_stream (tree variable)
{
  const char *name = linker_name (variable);
  return !strcmp (name, "stdin") || !strcmp (name, "stdout");
}

/* Whether STORE, through a pointer, could be to a variable that points to a
   FILE, going by its type.  */
bool
may_store_stream (const access &store)
{
  tree reference = store.made.reference;
  if (!reference)
    return store.made.has_extent
           && operand_equal_p (store.made.extent.size,
                               TYPE_SIZE_UNIT (ptr_type_node));
  tree type = TREE_TYPE (reference);
  return !handled_component_p (reference) && TYPE_SIZE_UNIT (type)
         && operand_equal_p (TYPE_SIZE_UNIT (type),
                             TYPE_SIZE_UNIT (ptr_type_node))
         && ((!get_alias_set (reference) && !FLOAT_TYPE_P (type))
             || (POINTER_TYPE_P (type)
                 && (VOID_TYPE_P (TREE_TYPE (type))
                     || is_file_type (TREE_TYPE (type)))));
}

/* Whether STORE steps through an array, or indexes one.  */
bool
is_in_array (const candidate &loop, const access &store)
{
  const footprint &shape = store.shape;
  if (!store.has_footprint)
    return false;
  return shape.inner_count
             ? advances (shape) || !shape.is_loose
             : advances (shape)
                   && (!shape.table_count
                       || (store.root && TREE_CODE (store.root) == SSA_NAME
                           && !loop.body.defines (store.root)));
}

bool
may_assign_standard_stream (const candidate &loop, const access &made)
{
  if (!made.made.is_write || made.made.where != realm::memory)
    return false;
  return made.root && DECL_P (made.root)
             ? is_standard_stream (made.root)
             : may_store_stream (made) && !is_in_array (loop, made);
}

/* Functions such as printf read the variables stdin and stdout, which glibc
   lets a program assign.  See that LOOP does not, or refuse it.  */
bool
keep_standard_streams (candidate &loop)
{
  for (const access &made : loop.accesses)
    {
      if (!may_assign_standard_stream (loop, made))
        continue;
      const footprint *place = is_standard_stream (made.root)
                                   ? nullptr
                                   : place_if_scalar (loop, made);
      if (!place)
        return loop.refuse ("a store" + at_line (made.statement)
                            + " may assign 'stdin' or 'stdout'");
      loop.requirements.safe_push ({ DSWP_CHECK_NOT_IN_LIBC, place, place });
    }
  return true;
}

}

bool
require_plain_streams (candidate &loop)
{
  bool uses_standard_stream = false;
  for (const access &made : loop.accesses)
    {
      const realm where = made.made.where;
      if (where != realm::input && where != realm::output)
        continue;
      if (!made.has_footprint || advances (made.shape)
          || made.shape.inner_count)
        return loop.refuse ("its stream" + at_line (made.statement)
                            + " may change from one call to the next");
      loop.requirements.safe_push (
          { where == realm::input ? DSWP_CHECK_INPUT : DSWP_CHECK_OUTPUT,
            &made.shape, &made.shape });
      uses_standard_stream
          |= !made.shape.table_count && integer_zerop (made.shape.base);
    }
  return !uses_standard_stream || keep_standard_streams (loop);
}

cure
offer_read_ahead (candidate &loop, access &one, access &other)
{
  if (one.made.where == other.made.where)
    return {};
  const bool is_input_first = one.made.where == realm::input;
  return { add_check_remedy (loop, { REMEDY_RANGE, NO_INDEX, 0 },
                             { DSWP_CHECK_STREAMS_APART,
                               &(is_input_first ? one : other).shape,
                               &(is_input_first ? other : one).shape }),
           true };
}

}
