/* What each operation costs.  Loads are taken to hit the cache.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/machine.h"

const struct operation_cost operation_costs[OPERATION_COUNT] = {
  [OPERATION_MOVE] = { "move", 0, 0 },
  [OPERATION_INTEGER] = { "integer", 1, 0.3 },
  [OPERATION_MULTIPLY] = { "multiply", 3, 1 },
  [OPERATION_DIVIDE] = { "divide", 16, 10 },
  [OPERATION_FLOAT] = { "float", 3, 1 },
  [OPERATION_FLOAT_DIVIDE] = { "float-divide", 14, 7 },
  [OPERATION_LOAD] = { "load", 4, 0.7 },
  [OPERATION_STORE] = { "store", 2, 1 },
  [OPERATION_BRANCH] = { "branch", 1, 1 },
  [OPERATION_MATH] = { "math", 50, 30 },
  [OPERATION_CALL] = { "call", 5, 5 },
};
