/* The ways to address memory.  A new one is a function in the table at the
   end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/access.h"

#include "testsuite/generator/random.h"
#include "testsuite/generator/text.h"

/* The element at SUBSCRIPT of an array with LAYOUT.  */
static struct value
element (struct loop *loop, enum layout layout, const char *subscript)
{
  const struct array *array = some_array (loop, layout);
  return (struct value){ array->type, text ("%s%s", array->name, subscript) };
}

/* A column of a matrix: if possible, the index of the innermost loop.  */
static const char *
column (const struct loop *loop)
{
  if (loop->inner_loops == 0)
    return text ("%u", random_below (ROW_WIDTH));
  unsigned inner = loop->inner_loops - 1;
  if (loop->inner_extents[inner] > ROW_WIDTH)
    return text ("j%u %% %d", inner, ROW_WIDTH);
  return text ("j%u", inner);
}

static struct value
own_element (struct loop *loop)
{
  return element (loop, LAYOUT_VECTOR, "[i]");
}

/* An element a little ahead, or in an inner loop a sliding window.  */
static struct value
nearby_element (struct loop *loop)
{
  return element (loop, LAYOUT_VECTOR, text ("[i + %s]", column (loop)));
}

static struct value
mirrored_element (struct loop *loop)
{
  return element (loop, LAYOUT_VECTOR, text ("[%u - i]", loop->extent));
}

/* An element that the outer loop does not move.  */
static struct value
shared_element (struct loop *loop)
{
  return element (loop, LAYOUT_VECTOR, loop->inner_loops ? "[j0]" : "[step]");
}

/* An element chosen by a permutation, by one with rare repeats, or by a
   histogram's few buckets.  */
static struct value
indexed_element (struct loop *loop)
{
  static const char *const subscripts[]
      = { "[shuffled[i]]", "[repeating[i]]", "[buckets[i]]" };
  return element (loop, LAYOUT_VECTOR, PICK (subscripts));
}

/* An element of a flat matrix.  Its rows overlap if they are too close.  */
static struct value
matrix_element (struct loop *loop)
{
  const char *stride = text ("%d", ROW_WIDTH);
  if (one_in (2))
    stride = loop->is_tangled && one_in (2) ? "(step - 1)" : "width";
  return element (loop, LAYOUT_MATRIX,
                  text ("[i * %s + %s]", stride, column (loop)));
}

static struct value
row_element (struct loop *loop)
{
  return element (loop, LAYOUT_ROWS, text ("[i][%s]", column (loop)));
}

struct value
random_field (const char *node)
{
  if (one_in (2))
    return (struct value){ &type_uint32, text ("%s->key", node) };
  return (struct value){ &type_double, text ("%s->weight", node) };
}

/* A field of the current node, or of the one it shares with others.  */
static struct value
node_field (struct loop *loop)
{
  return random_field (loop->is_tangled && one_in (2) ? "node->buddy"
                                                      : "node");
}

struct value
random_place (struct loop *loop)
{
  static struct value (*const places[]) (struct loop *) = {
    nearby_element,  mirrored_element, shared_element, indexed_element,
    indexed_element, matrix_element,   matrix_element, row_element,
  };
  if (loop->has_node && one_in (2))
    return node_field (loop);
  if (loop->inner_loops == 0 && one_in (2))
    return own_element (loop);
  return PICK (places) (loop);
}
