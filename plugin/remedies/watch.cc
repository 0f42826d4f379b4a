/* The watch: a load whose address is known only as it runs, such as x[k[i]],
   is first compared with the range that a store covers in the whole loop.  If
   it falls inside, its block stops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"
#include "plugin/emit/frame.h"

namespace dswp
{

namespace
{

/* An addition, a comparison and a branch.  */
const double watch_cycles = 0.6;

struct watch : remedy_code
{
  watch (const footprint &load, const footprint *stores)
      : remedy_code ({ DSWP_CHECK_WATCHED, stores, stores }),
        address (fold_build_pointer_plus_hwi (load.base, load.offset)),
        size (load.size)
  {
  }

  /* The load's last byte is in the range, or so little past its end that the
       first may be.  */
  void
  emit (stage_frame &frame, emitter &code) const final
  {
    const unsigned extent = frame.layout.guard.offset_of (check.first);
    tree slack = size_binop (MINUS_EXPR, size, size_one_node);
    tree low = frame.entry.value (size_binop (
        MINUS_EXPR, frame.read_word (extent, WORD (dswp_extent, low)), slack));
    tree length = frame.entry.value (size_binop (
        PLUS_EXPR, frame.read_word (extent, WORD (dswp_extent, length)),
        slack));
    tree place = fold_convert (sizetype, frame.translate (address));
    frame.stop_if (code,
                   build2 (LT_EXPR, boolean_type_node,
                           size_binop (MINUS_EXPR, place, low), length),
                   DSWP_CONFLICT);
  }

  tree address;
  tree size;
};

}

cure
offer_watch (candidate &loop, access &one, access &other)
{
  access &load = one.made.is_write ? other : one;
  access &store = one.made.is_write ? one : other;
  const footprint &place = load.made.extent;
  /* Within one object they are likely to meet.  A test would also split the
     block of a product and its sum.  */
  if (load.made.is_write || !store.has_footprint || load.root == store.root
      || loop.is_fragile || !load.made.has_extent || place.inner_count
      || place.table_count || store.shape.table_count
      || !POINTER_TYPE_P (TREE_TYPE (place.base))
      || TREE_CODE (place.size) != INTEGER_CST || integer_zerop (place.size))
    return {};
  return { loop.add_remedy (
               { REMEDY_WATCH, load.node, watch_cycles },
               new watch (place, guarded_footprint (loop, store))),
           true };
}

}
