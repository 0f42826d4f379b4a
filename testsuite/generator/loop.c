/* The text and the names of a loop under construction.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/loop.h"

#include "testsuite/generator/random.h"
#include "testsuite/generator/text.h"

#include <assert.h>

constexpr int INDENT = 2;

void
apply_some_rule (struct loop *loop, const struct rule *rules, size_t count)
{
  unsigned total = 0;
  for (size_t i = 0; i < count; i++)
    total += rules[i].weight;
  unsigned ticket = random_below (total);
  for (size_t i = 0; i < count; i++)
    {
      if (ticket < rules[i].weight)
        {
          rules[i].apply (loop);
          return;
        }
      ticket -= rules[i].weight;
    }
}

void
emit (struct loop *loop, const char *line)
{
  int indent = INDENT * (loop->depth + 1);
  loop->body = text ("%s%*s%s\n", loop->body, indent, "", line);
}

unsigned
open_block (struct loop *loop, const char *head)
{
  emit (loop, text ("%s {", head));
  loop->depth++;
  return loop->temporaries.count;
}

void
close_block (struct loop *loop, unsigned scope)
{
  loop->temporaries.count = scope;
  loop->depth--;
  emit (loop, "}");
}

/* Append to VARIABLES one of TYPE called NAME, and return it.  */
static struct value
add_variable (struct variables *variables, const struct type *type,
              const char *name)
{
  assert (variables->count < MAX_NAMES);
  return variables->items[variables->count++] = (struct value){ type, name };
}

struct value
add_temporary (struct loop *loop, struct value value)
{
  const char *name = text ("t%u", loop->names++);
  emit (loop, text ("%s %s = %s;", value.type->name, name, value.text));
  return add_variable (&loop->temporaries, value.type, name);
}

struct value
add_carried (struct loop *loop, const struct type *type)
{
  return add_variable (&loop->carried, type,
                       text ("c%u", loop->carried.count));
}

/* If LOOP is tangled, perhaps one of its arrays with LAYOUT; else null.  */
static const struct array *
entangling_array (const struct loop *loop, enum layout layout)
{
  if (!loop->is_tangled || loop->array_count == 0)
    return nullptr;
  const struct array *array = &loop->arrays[random_below (loop->array_count)];
  return array->layout == layout ? array : nullptr;
}

/* Let ARRAY of LOOP overlap HOST: fully, nearly, by half or barely.  Row
   pointers have no room to spare, so they overlap fully.  */
static void
overlap (const struct loop *loop, struct array *array,
         const struct array *host)
{
  const unsigned shifts[] = {
    0, 1, 2, ROW_WIDTH, loop->trips / 2, loop->trips - (loop->trips > 0)
  };
  array->type = host->type;
  array->reach = REACH_POINTER;
  array->host = host;
  array->shift = array->layout == LAYOUT_ROWS ? 0 : PICK (shifts);
}

const struct array *
add_array (struct loop *loop, enum layout layout)
{
  static const enum reach reaches[]
      = { REACH_GLOBAL, REACH_RESTRICT, REACH_POINTER };
  assert (loop->array_count < MAX_NAMES);
  const struct array *host = entangling_array (loop, layout);
  struct array *array = &loop->arrays[loop->array_count];
  array->name = text ("a%u_%u", loop->number, loop->array_count++);
  array->type = random_type ();
  array->layout = layout;
  array->reach
      = loop->is_tangled && one_in (2) ? REACH_POINTER : PICK (reaches);
  if (host && host->reach != REACH_RESTRICT)
    overlap (loop, array, host);
  return array;
}

const struct array *
some_array (struct loop *loop, enum layout layout)
{
  const struct array *array = entangling_array (loop, layout);
  return array && one_in (2) ? array : add_array (loop, layout);
}
