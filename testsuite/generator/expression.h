/* Random expressions.  They have no side effects and no undefined behaviour,
   and never depend on the sign or the payload of a NaN.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/generator/loop.h"

/* The latest temporary as TYPE.  Building on it keeps earlier work alive.  */
const char *latest_as (const struct loop *loop, const struct type *type);

/* LEFT and RIGHT, both of TYPE, joined by a random operator.  */
const char *combine (const struct type *type, const char *left,
                     const char *right);

/* The sum of LEFT and RIGHT, both of TYPE.  */
const char *add (const struct type *type, const char *left, const char *right);

/* An expression of TYPE that uses the latest temporary.  */
const char *random_expression (struct loop *loop, const struct type *type);

/* A condition that often holds and often does not.  */
const char *common_condition (struct loop *loop);

/* A condition that holds about once in the whole loop.  */
const char *rare_condition (struct loop *loop);
