/* The arithmetic types of generated programs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

struct type
{
  /* One word, so that it can be part of the names of support functions.  */
  const char *name;
  /* The type that its arithmetic is done in, where nothing can overflow.  */
  const char *arithmetic;
  bool is_real;
};

/* An expression, and its type.  */
struct value
{
  const struct type *type;
  const char *text;
};

extern const struct type type_long, type_uint32, type_uint64, type_double;

/* Any type, the usual ones more often.  */
const struct type *random_type (void);

/* VALUE as TYPE, with no undefined conversion.  */
const char *convert (struct value value, const struct type *type);

/* Print the support functions of every type.  */
void print_type_support (void);
