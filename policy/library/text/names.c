/* The name tables, each in the order of its enumeration.  A new enumerator
   does not compile until it is here.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/text/names.h"
#include "policy/library/plan/plan.h"
#include <assert.h>

static const char *const node_flags[]
    = { "effect",    "may-trap",   "may-hang", "exit",  "signalled",
        "on-caller", "sets-errno", "state",    "inner", "live-out",
        "unique",    "chases",     "gathers",  "dense" };
static_assert (1 << (LENGTH_OF (node_flags) - 1) == NODE_FLAGS_END - 1,
               "every node flag needs a name");

static const char *const edge_kinds[]
    = { "data", "control", "memory", "together" };
static_assert (LENGTH_OF (edge_kinds) == EDGE_KIND_COUNT,
               "every kind of edge needs a name");

static const char *const remedy_kinds[] = { "range", "watch", "inspect" };
static_assert (LENGTH_OF (remedy_kinds) == REMEDY_KIND_COUNT,
               "every kind of remedy needs a name");

static const char *const roles[]
    = { "absent", "owned", "recomputed", "received" };
static_assert (LENGTH_OF (roles) == ROLE_COUNT, "every role needs a name");

static const char *const bounds[] = { "compute", "latency", "bandwidth" };
static_assert (LENGTH_OF (bounds) == BOUND_COUNT, "every bound needs a name");

static const char *const truths[] = { "false", "true" };

#define NAME_IN(table, value)                                                 \
  ((value) < LENGTH_OF (table) ? (table)[value] : nullptr)

const char *
operation_name (unsigned value)
{
  return value < OPERATION_COUNT ? operation_costs[value].name : nullptr;
}

const char *
edge_kind_name (unsigned value)
{
  return NAME_IN (edge_kinds, value);
}

const char *
remedy_kind_name (unsigned value)
{
  return NAME_IN (remedy_kinds, value);
}

const char *
role_name (unsigned value)
{
  return NAME_IN (roles, value);
}

const char *
bound_name (unsigned value)
{
  return NAME_IN (bounds, value);
}

const char *
node_flag_name (unsigned value)
{
  return NAME_IN (node_flags, value);
}

const char *
truth_name (unsigned value)
{
  return NAME_IN (truths, value);
}
