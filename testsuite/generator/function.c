/* Printing a loop as a function, with the driver that fills its arrays, calls
   it, and adds all that it may have changed to the checksum.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/function.h"

#include "testsuite/generator/random.h"
#include "testsuite/generator/shape.h"
#include "testsuite/generator/text.h"

#include <stdio.h>

/* One function in so many ends with a recursive walk.  */
constexpr int WALK_ODDS = 8;
constexpr int FEW_TRIPS = 9;
constexpr int SOME_TRIPS = 140;
constexpr int MAX_STEP = 3;

/* The elements behind ARRAY of LOOP, with room for another to overlap it.  */
static unsigned
storage_length (const struct loop *loop, const struct array *array)
{
  unsigned row = array->layout == LAYOUT_VECTOR ? 1 : ROW_WIDTH;
  unsigned length = loop->extent * row + ROW_WIDTH;
  return loop->is_tangled ? length + loop->extent + ROW_WIDTH : length;
}

/* The name of the elements behind ARRAY.  */
static const char *
storage (const struct array *array)
{
  return array->layout == LAYOUT_ROWS ? text ("%s_cells", array->name)
                                      : array->name;
}

static void
print_arrays (const struct loop *loop)
{
  for (unsigned i = 0; i < loop->array_count; i++)
    {
      const struct array *array = &loop->arrays[i];
      printf ("static %s %s[%u];\n", array->type->name, storage (array),
              storage_length (loop, array));
      if (array->layout == LAYOUT_ROWS)
        printf ("static %s *%s[%u];\n", array->type->name, array->name,
                loop->extent);
    }
}

/* Print the function that holds LOOP.  A parameter hides the array that it is
   named after.  */
static void
print_function (const struct loop *loop)
{
  printf ("\n__attribute__ ((noipa)) long\nloop_%u (long count, long step, "
          "long width",
          loop->number);
  for (unsigned i = 0; i < loop->array_count; i++)
    {
      const struct array *array = &loop->arrays[i];
      if (array->reach != REACH_GLOBAL)
        printf (",\n        %s *%s%s%s", array->type->name,
                array->layout == LAYOUT_ROWS ? "*" : "",
                array->reach == REACH_RESTRICT ? "restrict " : "",
                array->name);
    }
  printf (")\n{\n");
  const struct variables *carried = &loop->carried;
  for (unsigned i = 0; i < carried->count; i++)
    printf ("  %s %s = 0;\n", carried->items[i].type->name,
            carried->items[i].text);
  if (loop->has_workspace)
    printf ("  uint64_t workspace[ROW_WIDTH] = { 0 };\n");
  printf ("%sdone:\n", loop->body);
  if (loop->has_workspace && one_in (2))
    printf ("  record_integer (workspace[step]);\n");
  for (unsigned i = 0; i < carried->count; i++)
    printf ("  record_%s (%s);\n",
            carried->items[i].type->is_real ? "real" : "integer",
            carried->items[i].text);
  if (one_in (WALK_ODDS))
    {
      const struct type *type = random_type ();
      printf ("  record_%s (walk_%s (head));\n",
              type->is_real ? "real" : "integer", type->name);
    }
  printf ("  return -1;\n}\n");
}

/* Print a call of the support function ACTION on each array of LOOP.  */
static void
print_for_arrays (const struct loop *loop, const char *action)
{
  for (unsigned i = 0; i < loop->array_count; i++)
    {
      const struct array *array = &loop->arrays[i];
      printf ("  %s_%s (%s, %u);\n", action, array->type->name,
              storage (array), storage_length (loop, array));
    }
}

/* Print the call of LOOP, which may end in a longjmp.  */
static void
print_call (const struct loop *loop)
{
  printf ("  if (setjmp (escape))\n    finish (-2);\n  else\n");
  printf ("    finish (loop_%u (count, %u", loop->number,
          random_between (1, MAX_STEP));
  printf (", %u", random_between (1, ROW_WIDTH));
  for (unsigned i = 0; i < loop->array_count; i++)
    {
      const struct array *array = &loop->arrays[i];
      if (array->host)
        printf (",\n      overlap ? %s + %u : %s", array->host->name,
                array->shift, array->name);
      else if (array->reach != REACH_GLOBAL)
        printf (", %s", array->name);
    }
  printf ("));\n");
}

/* Print the function that runs LOOP once on fresh data.  */
static void
print_run (const struct loop *loop)
{
  printf ("\nSUPPORT void\nrun_%u (long count, int overlap)\n{\n",
          loop->number);
  print_for_arrays (loop, "fill");
  for (unsigned i = 0; i < loop->array_count; i++)
    {
      const struct array *array = &loop->arrays[i];
      if (array->layout == LAYOUT_ROWS)
        printf ("  link_%s (%s, %s, %u, overlap);\n", array->type->name,
                array->name, storage (array), loop->extent);
    }
  printf ("  prepare (count, %u, overlap);\n", loop->extent);
  print_call (loop);
  print_for_arrays (loop, "record_all");
  printf ("}\n");
}

/* Print the function that runs LOOP briefly, in full, and if it is tangled
   with its arrays overlapping.  */
static void
print_test (const struct loop *loop)
{
  unsigned number = loop->number;
  unsigned few
      = random_between (0, loop->trips < FEW_TRIPS ? loop->trips : FEW_TRIPS);
  printf ("\nSUPPORT void\ntest_%u (void)\n{\n", number);
  printf ("  noise = %uu;\n", random_below (UINT32_MAX));
  printf ("  run_%u (%u, %d);\n", number, few, loop->is_tangled);
  printf ("  run_%u (%u, 0);\n", number, loop->trips);
  if (loop->is_tangled)
    printf ("  run_%u (%u, 1);\n", number, loop->trips);
  printf ("  report (%u);\n}\n\n", number);
}

void
print_loop (uint64_t seed, unsigned number)
{
  random_start (seed, number);
  struct loop loop = { .number = number, .body = "" };
  unsigned most_trips = one_in (2) ? MAX_TRIPS : SOME_TRIPS;
  loop.trips = random_between (0, most_trips);
  loop.extent = loop.trips + 1;
  loop.is_tangled = one_in (3);
  emit_some_shape (&loop);

  print_arrays (&loop);
  print_function (&loop);
  print_run (&loop);
  print_test (&loop);
  text_release ();
}
