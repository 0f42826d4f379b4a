/* Reads and writes of memory, whether a statement makes them itself or through
   a call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/footprint.h"

namespace dswp
{

/* Memory, or state that libc keeps to itself.  */
enum class realm
{
  memory,
  random,
  heap,
  input,
  output
};

struct touch
{
  realm where;
  bool is_write;
  /* The reference that is used, which gives the type and the field; or null if
     any may be.  */
  tree reference;
  /* Whether REFERENCE is an operand of the statement.  If not, it is a
     callee's, and only a variable at its base still means anything.  */
  bool is_direct;
  /* An operand that points into the object, or null if it may be any.  */
  tree pointer;
  /* What one run of the statement touches, in terms of its operands.  For a
     stream, this is at the FILE.  */
  bool has_extent;
  footprint extent;
  /* Whether the object is known to be more than one scalar.  */
  bool is_indexed;
  /* Within one call, all of a touch comes before those of a later phase.  */
  unsigned phase;
};

touch direct_touch (tree reference, bool is_write);

/* The address of a reference, as a part that may vary and a constant.  */
struct split_address
{
  /* REFERENCE may be null.  */
  explicit split_address (tree reference);

  /* Null if the reference has no plain address.  */
  tree base = NULL_TREE;
  HOST_WIDE_INT offset = 0;
  /* The bytes of the reference, or 0 if that is unknown.  */
  HOST_WIDE_INT size = 0;
};

/* Set PLACE to the bytes of REFERENCE, unless their number is unknown.  */
bool locate (tree reference, footprint *place);

/* Set SPAN to the bytes that REFERENCE, which is through a pointer, may touch
   whatever its indices are, counted from that pointer.  */
bool span_from_base (tree reference, byte_span *span);

/* Whether REFERENCE has no index that varies.  */
bool is_always_at_same_offset (tree reference);

/* Where a pointer comes from, by arithmetic alone.  */
struct origin
{
  /* A declaration, an SSA name or a constant; or null for a null tree.  */
  tree root;
  /* Whether the pointer is always OFFSET bytes past ROOT.  */
  bool is_fixed;
  HOST_WIDE_INT offset;
};

origin origin_of (tree pointer);

/* A copy of REFERENCE about whose indices and base pointer nothing is known,
   so that it can stand for that reference in any iteration or function.  */
tree generalize (tree reference);

/* A name of TYPE that belongs to no function and equals no other.  */
tree unknown_value (tree type);

}
