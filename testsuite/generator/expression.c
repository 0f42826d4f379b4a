/* Operands, operators and conditions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/expression.h"

#include "testsuite/generator/access.h"
#include "testsuite/generator/random.h"
#include "testsuite/generator/text.h"

constexpr int MAX_OPERATORS = 2;
constexpr int MAX_CONSTANT = 9999;
constexpr int MAX_SHIFT = 31;
constexpr int MAX_MODULUS = 7;

const char *
latest_as (const struct loop *loop, const struct type *type)
{
  return convert (loop->temporaries.items[loop->temporaries.count - 1], type);
}

/* LEFT, SYMBOL and RIGHT, computed in the arithmetic type of TYPE.  */
static const char *
operate (const struct type *type, const char *left, const char *symbol,
         const char *right)
{
  if (type->is_real)
    return text ("(%s %s %s)", left, symbol, right);
  return text ("(%s) ((%s) %s %s (%s) %s)", type->name, type->arithmetic, left,
               symbol, type->arithmetic, right);
}

const char *
add (const struct type *type, const char *left, const char *right)
{
  return operate (type, left, "+", right);
}

/* LEFT and RIGHT, of integer TYPE, joined by a random operator.  */
static const char *
combine_integers (const struct type *type, const char *left, const char *right)
{
  static const char *const symbols[] = { "+", "-", "^", "+", "-", "*" };
  static const char *const divisions[] = { "/", "%" };
  if (one_in (8))
    return operate (type, left, PICK (divisions), text ("(%s | 1)", right));
  if (one_in (6))
    right = text ("(%s >> %u)", right, random_between (1, MAX_SHIFT));
  return operate (type, left, PICK (symbols), right);
}

const char *
combine (const struct type *type, const char *left, const char *right)
{
  static const char *const symbols[] = { "+", "-", "*" };
  if (!type->is_real)
    return combine_integers (type, left, right);
  if (one_in (6))
    return operate (type, left, "/", text ("(1 + %s * %s)", right, right));
  return operate (type, left, PICK (symbols), right);
}

static struct value
some_temporary (struct loop *loop)
{
  return loop->temporaries.items[random_below (loop->temporaries.count)];
}

static struct value
some_carried (struct loop *loop)
{
  if (loop->carried.count == 0 || !one_in (2))
    return some_temporary (loop);
  return loop->carried.items[random_below (loop->carried.count)];
}

static struct value
some_index (struct loop *loop)
{
  const char *index = loop->inner_loops ? "(long) j0" : "(long) i";
  return (struct value){ &type_long, index };
}

static struct value
some_invariant (struct loop *loop)
{
  (void)loop;
  const char *constant = text ("%uL", random_between (1, MAX_CONSTANT));
  return (struct value){ &type_long, one_in (2) ? "width" : constant };
}

/* An operand of TYPE.  */
static const char *
random_operand (struct loop *loop, const struct type *type)
{
  static struct value (*const operands[]) (struct loop *) = {
    random_place, some_temporary, some_temporary,
    some_carried, some_index,     some_invariant,
  };
  return convert (PICK (operands) (loop), type);
}

const char *
random_expression (struct loop *loop, const struct type *type)
{
  const char *result = latest_as (loop, type);
  for (unsigned left = random_between (1, MAX_OPERATORS); left > 0; left--)
    result = combine (type, result, random_operand (loop, type));
  return result;
}

const char *
common_condition (struct loop *loop)
{
  if (one_in (3))
    {
      struct value limit = random_place (loop);
      return text ("%s < %s", latest_as (loop, limit.type), limit.text);
    }
  const char *subject = one_in (2) ? latest_as (loop, &type_uint32)
                                   : random_operand (loop, &type_uint32);
  const char *comparison = one_in (2) ? "==" : "!=";
  return text ("%s %% %u %s 0", subject, random_between (2, MAX_MODULUS),
               comparison);
}

const char *
rare_condition (struct loop *loop)
{
  const char *subject
      = one_in (3) ? "shuffled[i]" : latest_as (loop, &type_uint32);
  return text ("scramble (%s + (uint64_t) i) %% %u == 0", subject,
               loop->trips + 2);
}
