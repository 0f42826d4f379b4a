/* GCC's headers, in the order that they need.  The build precompiles this.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_GCC_HEADERS_H
#define DSWP_PLUGIN_GCC_HEADERS_H

/* These must come before GCC's, which poison names that they use.  */
#include <cmath>
#include <deque>
#include <expected>
#include <functional>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#define INCLUDE_ALGORITHM
#define INCLUDE_MEMORY
#define INCLUDE_STRING

/* clang-format off */
#include "gcc-plugin.h"
#include "backend.h"
#include "target.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "memmodel.h"
#include "tree-pass.h"
#include "ssa.h"
#include "cgraph.h"
#include "context.h"
#include "pass_manager.h"
#include "diagnostic-core.h"
#include "except.h"
#include "gimple-pretty-print.h"
#include "alias.h"
#include "attribs.h"
#include "attr-fnspec.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "varasm.h"
#include "calls.h"
#include "cfganal.h"
#include "cfgcleanup.h"
#include "cfgloop.h"
#include "graphds.h"
#include "internal-fn.h"
#include "gimplify.h"
#include "gimple-iterator.h"
#include "gimplify-me.h"
#include "gimple-fold.h"
#include "gimple-predict.h"
#include "gimple-walk.h"
#include "langhooks.h"
#include "opts.h"
#include "sreal.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-chrec.h"
#include "tree-data-ref.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-hash-traits.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "cfgexpand.h"
#include "value-query.h"
/* clang-format on */

#endif
