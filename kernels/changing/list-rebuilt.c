/* A scattered list that is freed and built anew between passes, so that no
   trail is of any use.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/changing/mean.h"

int
main (int argc, char **argv)
{
  run_on_changing_list (list_mean, rebuild_list,
                        scaled_size (argc, argv, LARGE_NODE_COUNT));
}
