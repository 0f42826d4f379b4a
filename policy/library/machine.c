/* What each operation costs.  Loads are taken to hit the cache.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/machine.h"

const struct operation_cost operation_costs[OPERATION_COUNT] = {
  [OPERATION_MOVE] = { 0, 0 },     [OPERATION_INTEGER] = { 1, 0.3 },
  [OPERATION_MULTIPLY] = { 3, 1 }, [OPERATION_DIVIDE] = { 16, 10 },
  [OPERATION_FLOAT] = { 3, 1 },    [OPERATION_FLOAT_DIVIDE] = { 14, 7 },
  [OPERATION_LOAD] = { 4, 0.7 },   [OPERATION_STORE] = { 2, 1 },
  [OPERATION_BRANCH] = { 1, 1 },   [OPERATION_MATH] = { 50, 30 },
  [OPERATION_CALL] = { 5, 5 },
};
