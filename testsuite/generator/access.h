/* Places in memory that a loop may read or write.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/generator/loop.h"

/* An element of an array, or a field of a node, as an lvalue.  */
struct value random_place (struct loop *loop);

/* A field of the node that NODE points to.  */
struct value random_field (const char *node);
