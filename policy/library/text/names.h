/* The words that the text forms use for enumerations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#define LENGTH_OF(array) (sizeof (array) / sizeof *(array))

/* The name of VALUE, or null if that is past the last one.  */
typedef const char *namer (unsigned value);

const char *operation_name (unsigned value);
const char *edge_kind_name (unsigned value);
const char *remedy_kind_name (unsigned value);
const char *role_name (unsigned value);
const char *bound_name (unsigned value);
/* Here VALUE is the number of the flag's bit.  */
const char *node_flag_name (unsigned value);
const char *truth_name (unsigned value);
