/* Shapes of loops.  A new one is a function in the table at the end, which
   must define "i" and keep it below the extent.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/shape.h"

#include "testsuite/generator/control.h"
#include "testsuite/generator/expression.h"
#include "testsuite/generator/random.h"
#include "testsuite/generator/text.h"

#include <limits.h>

/* The lines that open a body.  */
#define LINES(...) ((const char *const[]){ __VA_ARGS__, nullptr })

static const char *const no_lines[] = { nullptr };

constexpr int MAX_STRIDE = 5;

static const char *
index_type (void)
{
  static const char *const names[]
      = { "int", "long", "unsigned", "size_t", "short" };
  return PICK (names);
}

static void
upward (struct loop *loop)
{
  const char *type = index_type ();
  const char *bound = one_in (4) ? text ("%u", loop->trips) : "count";
  emit_loop (loop,
             text ("for (%s i = 0; i < (%s) %s; i++)", type, type, bound),
             no_lines);
}

static void
downward (struct loop *loop)
{
  emit_loop (loop, text ("for (%s i = count; i-- > 0;)", index_type ()),
             no_lines);
}

static void
strided (struct loop *loop)
{
  const char *stride
      = one_in (2) ? "step" : text ("%u", random_between (2, MAX_STRIDE));
  const char *head
      = one_in (2) ? text ("for (long i = 0; i < count; i += %s)", stride)
                   : text ("for (int i = count - 1; i >= 0; i -= %s)", stride);
  emit_loop (loop, head, no_lines);
}

/* A bound and a stride in a structure, which a store of characters may reach.
   In a tangled loop it may really do so, and lower the bound.  */
static void
bounded_in_memory (struct loop *loop)
{
  emit (loop, text ("static struct { long count, step; unsigned char "
                    "marks[%u]; } plan;",
                    loop->extent));
  emit (loop, "plan.count = count, plan.step = step;");
  emit (loop, text ("unsigned char *volatile hidden = %s;",
                    loop->is_tangled && one_in (2) ? "(unsigned char *) &plan"
                                                   : "plan.marks"));
  emit (loop, "unsigned char *marks = hidden;");
  emit_loop (loop,
             text ("for (long i = 0; i < plan.count; i += %s)",
                   one_in (2) ? "plan.step" : "1"),
             LINES ("marks[i] &= i ? 0xff : 0xf0;"));
  emit (loop, "record_integer (plan.count);");
}

/* Time steps over one array, each element of which takes in two others.  */
static void
time_steps (struct loop *loop)
{
  const struct array *array = add_array (loop, LAYOUT_MATRIX);
  const struct type *type = array->type;
  const char *cell = text ("%s[i * ROW_WIDTH + j]", array->name);
  const char *above = text ("%s[(i - 1) * ROW_WIDTH + j]", array->name);
  const char *below = text ("%s[(i + %s) * ROW_WIDTH + j]", array->name,
                            one_in (2) ? "step" : "1");
  emit (loop, "for (long time = 0; time < 3 * width; time++)");
  emit (loop, "  for (long i = 1; i < count - step; i++)");
  emit (loop, "    for (long j = 0; j < width; j++)");
  const char *sum = add (type, cell, add (type, above, below));
  emit (loop, text ("      %s = %s / 3;", cell, sum));
  upward (loop);
}

/* A loop whose item comes from an array of random numbers.  */
static void
refilled (struct loop *loop)
{
  loop->has_item = true;
  emit (loop, "uint32_t draws[ROW_WIDTH] = { 0 };");
  emit_loop (loop, "for (long i = 0; i < count; i++)",
             LINES (text ("for (int d = 0; d < %s; d++) draws[d] = rand ();",
                          loop->is_tangled ? "i % width" : "width"),
                    "uint32_t item = draws[scramble (draws[0]) % width];"));
  if (one_in (2))
    emit (loop, "record_integer (draws[step]);");
}

/* An unsigned counter that passes through zero on its way.  */
static void
wrapping (struct loop *loop)
{
  static const char *const names[] = { "uint16_t", "uint32_t", "uint64_t" };
  const char *type = PICK (names);
  emit (loop, text ("%s first = -(count / 2), end = first + count;", type));
  emit_loop (loop, text ("for (%s k = first; k != end; k++)", type),
             LINES (text ("long i = (%s) (k - first);", type)));
}

/* A byte that wraps many times, and so revisits its elements.  */
static void
narrow (struct loop *loop)
{
  if (loop->extent <= UCHAR_MAX)
    loop->extent = UCHAR_MAX + 1;
  emit (loop, "uint8_t i = width;");
  emit_loop (loop,
             text ("for (long k = 0; k < count; k++, i += %u)",
                   random_between (1, UCHAR_MAX)),
             no_lines);
}

static void
pointer_bumped (struct loop *loop)
{
  const struct array *array = add_array (loop, LAYOUT_VECTOR);
  const char *type = array->type->name;
  emit (loop, "long i = 0;");
  emit (loop,
        text ("%s *cursor = %s, *end = cursor + count;", type, array->name));
  struct value total = add_carried (loop, &type_uint64);
  const char *element
      = convert ((struct value){ array->type, "*cursor" }, total.type);
  emit_loop (loop, "for (; cursor != end; cursor++, i++)",
             LINES (text ("%s += %s;", total.text, element)));
  emit (loop, "record_integer (end - cursor);");
}

/* A loop that runs until it reads a sentinel.  */
static void
terminated (struct loop *loop)
{
  emit (loop, "long i = 0;");
  emit_loop (loop, "for (; letters[i]; i++)", no_lines);
  emit (loop, "record_integer (i);");
}

/* A loop that a recurrence ends, unless its count does so first.  */
static void
state_driven (struct loop *loop)
{
  emit (loop, "uint64_t state = width;");
  emit_loop (loop,
             text ("for (long i = 0; (state = scramble (state)) %% %u && i < "
                   "count; i++)",
                   2 * loop->trips + 2),
             no_lines);
  emit (loop, "record_integer (state);");
}

/* A loop over the lines, or the records, of a stream.  */
static void
stream (struct loop *loop)
{
  const char *reader = one_in (2) ? "fgets (line, sizeof line, input)"
                                  : "fread (line, 8, 1, input) == 1";
  const char *parser = one_in (2) ? "strtoul (line, NULL, 10)"
                                  : "line[4] << 16 | line[5] << 8 | line[6]";
  loop->has_item = true;
  emit (loop, "char line[16] = \"\";");
  emit_loop (loop, text ("for (long i = 0; %s; i++)", reader),
             LINES (text ("uint32_t item = %s;", parser)));
  if (one_in (2))
    emit (loop, "record_integer (line[6]);");
}

static void
index_chain (struct loop *loop)
{
  emit_loop (loop,
             "for (int i = successors[count]; i >= 0; i = successors[i])",
             no_lines);
}

static void
list (struct loop *loop)
{
  loop->has_node = true;
  emit (loop, "struct node *node = head;");
  emit_loop (loop, "for (; node; node = node->next)",
             LINES ("long i = node->position;"));
  emit (loop, "record_integer (node ? node->position : -1);");
}

/* A tree, walked with an explicit stack or queue.  */
static void
tree (struct loop *loop)
{
  loop->has_node = true;
  emit (loop, text ("struct node *pending[%u];", loop->extent));
  emit (loop, "long bottom = 0, top = 0;");
  emit (loop, "if (head) pending[top++] = head;");
  const char *next = one_in (3) ? "bottom++" : "--top";
  emit_loop (loop, "while (top > bottom)",
             LINES (text ("struct node *node = pending[%s];", next),
                    "if (node->right) pending[top++] = node->right;",
                    "if (node->left) pending[top++] = node->left;",
                    "long i = node->position;"));
  emit (loop, "record_integer (top - bottom);");
}

void
emit_some_shape (struct loop *loop)
{
  static const struct rule rules[] = {
    { 8, upward },
    { 2, downward },
    { 2, strided },
    { 1, wrapping },
    { 1, narrow },
    { 2, pointer_bumped },
    { 1, terminated },
    { 1, state_driven },
    { 1, index_chain },
    { 4, list },
    { 2, tree },
    { 2, stream },
    { 2, bounded_in_memory },
    { 1, time_steps },
    { 1, refilled },
  };
  apply_some_rule (loop, rules, LENGTH (rules));
}
