/* The keys of nodes, edges and remedies.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/text/schema.h"
#include <assert.h>

static_assert (sizeof (enum operation) == sizeof (unsigned),
               "enumerations are read and written as unsigned ints");

static const struct field node_fields[] = {
  { MEMBER (node, operation), FIELD_NAME, true, operation_name },
  { MEMBER (node, flags), FIELD_FLAGS, false, node_flag_name },
  { MEMBER (node, frequency), FIELD_NUMBER },
  { MEMBER (node, extra_cycles), FIELD_NUMBER },
  { MEMBER (node, size), FIELD_COUNT },
  { MEMBER (node, line), FIELD_COUNT },
  { MEMBER (node, text), FIELD_TEXT },
};

const struct record node_record = {
  .fields = node_fields,
  .field_count = LENGTH_OF (node_fields),
  .size = sizeof (struct node),
  .defaults = &(const struct node){ .frequency = 1, .text = "" },
  .has_id = true,
};

static const struct field edge_fields[] = {
  { MEMBER (dependence, from), FIELD_NODE, true },
  { MEMBER (dependence, to), FIELD_NODE, true },
  { MEMBER (dependence, kind), FIELD_NAME, true, edge_kind_name },
  { MEMBER (dependence, carried), FIELD_TRUTH },
  { MEMBER (dependence, possible), FIELD_TRUTH },
  { MEMBER (dependence, remedy), FIELD_REMEDY },
};

const struct record edge_record = {
  .fields = edge_fields,
  .field_count = LENGTH_OF (edge_fields),
  .size = sizeof (struct dependence),
  .defaults = &(const struct dependence){ .remedy = NO_INDEX },
};

static const struct field remedy_fields[] = {
  { MEMBER (remedy, kind), FIELD_NAME, true, remedy_kind_name },
  { MEMBER (remedy, node), FIELD_NODE },
  { MEMBER (remedy, cycles), FIELD_NUMBER },
};

const struct record remedy_record = {
  .fields = remedy_fields,
  .field_count = LENGTH_OF (remedy_fields),
  .size = sizeof (struct remedy),
  .defaults = &(const struct remedy){ .node = NO_INDEX },
  .has_id = true,
};
