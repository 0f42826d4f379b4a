/* The words that the text forms use for enumerations.  Each table ends with
   null.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

extern const char *const operation_names[],
    *const edge_kind_names[], *const remedy_kind_names[],
                                  *const role_names[], *const bound_names[];
/* By the number of the flag's bit.  */
extern const char *const node_flag_names[];
