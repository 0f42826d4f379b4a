/* Why a loop stays sequential.  Each phase returns its value, or one of these.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

struct refusal
{
  /* In the words of the source, to follow "loop not pipelined: ".  */
  std::string reason;
};

template <typename value = void>
using or_refusal = std::expected<value, refusal>;

[[nodiscard]] inline std::unexpected<refusal>
refuse (std::string reason)
{
  return std::unexpected (refusal{ std::move (reason) });
}

}
