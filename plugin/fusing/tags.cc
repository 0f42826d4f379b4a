/* A tag is kept in a statement's location, which passes hand on to copies and
   to vector statements.  They change its block and its discriminator, but not
   its range; so the tag is the discriminator of the range's end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/fusing/tags.h"

#include "plugin/fusing/sums.h"

namespace dswp
{
namespace
{

/* By tag.  */
std::vector<tagged> meanings (std::to_underlying (tag::first));

void
link_to_products (gimple *statement)
{
  const arithmetic sum (statement);
  tagged &own = meanings[std::to_underlying (tag_of (statement))];
  own.is_sum = sum.is_sum ();
  for (int side = 0; own.is_sum && side < 2; side++)
    if (const tag product = tag_of (product_behind (sum.operands[side]));
        product != tag::none)
      {
        own.products[side] = product;
        meanings[std::to_underlying (product)].sums.push_back (
            tag_of (statement));
      }
}

}

tag
add_tag (gimple *statement)
{
  const location_t place = gimple_has_location (statement)
                               ? gimple_location (statement)
                               : BUILTINS_LOCATION;
  const location_t end = get_pure_location (get_finish (place));
  const source_range range
      = { get_start (place),
          line_table->get_or_create_combined_loc (end, { end, end }, nullptr,
                                                  meanings.size ()) };
  gimple_set_location (statement, line_table->get_or_create_combined_loc (
                                      place, range, gimple_block (statement),
                                      get_discriminator_from_loc (place)));
  meanings.emplace_back ();
  return tag (meanings.size () - 1);
}

void
tag_function ()
{
  auto_vec<gimple *> statements;
  for (gimple *statement : statements_of (cfun))
    if (tree result = gimple_get_lhs (statement);
        result && FLOAT_TYPE_P (TREE_TYPE (result))
        && !is_a<gphi *> (statement) && !gimple_assign_single_p (statement))
      {
        add_tag (statement);
        statements.safe_push (statement);
      }
  for (gimple *statement : statements)
    link_to_products (statement);
}

tag
tag_of (const gimple *statement)
{
  const location_t place
      = statement ? gimple_location (statement) : UNKNOWN_LOCATION;
  const source_range range = get_range_from_loc (line_table, place);
  const unsigned number = get_discriminator_from_loc (range.m_finish);
  return IS_ADHOC_LOC (place) && number < meanings.size () ? tag (number)
                                                           : tag::none;
}

const tagged &
meaning_of (tag mark)
{
  return meanings[std::to_underlying (mark)];
}

}
