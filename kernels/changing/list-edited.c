/* A scattered list of which one node in a hundred moves between passes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/changing/mean.h"

int
main (int argc, char **argv)
{
  run_on_changing_list (list_mean, edit_list,
                        scaled_size (argc, argv, LARGE_NODE_COUNT));
}
