/* The table of types, and conversions between them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/generator/type.h"

#include "testsuite/generator/random.h"
#include "testsuite/generator/text.h"

#include <stdio.h>

const struct type type_long = { "long", "uint64_t", false };
const struct type type_uint32 = { "uint32_t", "uint32_t", false };
const struct type type_uint64 = { "uint64_t", "uint64_t", false };
const struct type type_double = { "double", "double", true };

static const struct type *const usual_types[]
    = { &type_uint32, &type_uint64, &type_double, &type_double };

static const struct type *const all_types[] = {
  &(const struct type){ "int8_t", "uint32_t", false },
  &(const struct type){ "uint8_t", "uint32_t", false },
  &(const struct type){ "int16_t", "uint32_t", false },
  &(const struct type){ "uint16_t", "uint32_t", false },
  &(const struct type){ "int", "uint32_t", false },
  &(const struct type){ "int128", "uint128", false },
  &(const struct type){ "uint128", "uint128", false },
  &(const struct type){ "bits7", "uint32_t", false },
  &(const struct type){ "bits100", "uint128", false },
  &(const struct type){ "bits300", "bits300", false },
  &(const struct type){ "_Float128", "_Float128", true },
  &(const struct type){ "float", "float", true },
  &(const struct type){ "extended", "extended", true },
  &type_long,
  &type_uint32,
  &type_uint64,
  &type_double,
};

const struct type *
random_type (void)
{
  return one_in (2) ? PICK (usual_types) : PICK (all_types);
}

const char *
convert (struct value value, const struct type *type)
{
  if (value.type == type)
    return value.text;
  if (value.type->is_real && !type->is_real)
    return text ("(%s) quantize (%s)", type->name, value.text);
  if (!value.type->is_real && type->is_real)
    return text ("((%s) (int16_t) %s / 1000)", type->name, value.text);
  return text ("(%s) %s", type->name, value.text);
}

void
print_type_support (void)
{
  for (size_t i = 0; i < LENGTH (all_types); i++)
    printf ("SUPPORT_TYPE (%s, %s)\n", all_types[i]->name,
            all_types[i]->is_real ? "real" : "integer");
}
