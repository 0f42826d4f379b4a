/* What operations cost, in cycles of a present-day out-of-order core.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

enum operation
{
  /* A phi or a copy.  */
  OPERATION_MOVE,
  OPERATION_INTEGER,
  OPERATION_MULTIPLY,
  OPERATION_DIVIDE,
  OPERATION_FLOAT,
  OPERATION_FLOAT_DIVIDE,
  OPERATION_LOAD,
  OPERATION_STORE,
  OPERATION_BRANCH,
  /* A function of libm, such as log.  */
  OPERATION_MATH,
  /* A call, without the callee's own work.  */
  OPERATION_CALL,
  OPERATION_COUNT
};

struct operation_cost
{
  const char *name;
  /* Until its result is ready, which is what it costs on a recurrence.  */
  double latency;
  /* What it costs where its neighbours overlap with it.  */
  double issue;
};

extern const struct operation_cost operation_costs[OPERATION_COUNT];
