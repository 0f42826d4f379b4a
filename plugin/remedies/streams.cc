/* Streams.  Input stays in order, and so does output.  But input may be read
   ahead of earlier output if it comes from a regular file, which cannot be
   waiting for that output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"
#include "plugin/report/words.h"

namespace dswp
{

bool
require_plain_streams (candidate &loop)
{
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
    }
  return true;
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
