/* What the policy says about one analysis of a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

namespace dswp
{

struct pin;

struct guidance
{
  /* The loop's pin, or null.  */
  const struct pin *pin = nullptr;
  /* Whether it is pipelined however light it looks.  */
  bool overrides_estimates = false;
  /* Whether the analysis is the bold one.  */
  bool is_bold = false;
  /* The factor by which learned values correct its plan's estimate.  */
  double correction = 1;
};

}
