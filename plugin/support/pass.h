/* The plugin's passes, and what they share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* A GIMPLE pass that calls a function, which returns its TODO flags.  */
class function_pass : public gimple_opt_pass
{
public:
  function_pass (const char *pass_name, unsigned (*body) ());
  unsigned execute (function *) final;

  /* Put this pass at POSITION, beside the first run of REFERENCE.  */
  void insert (const char *plugin, pass_positioning_ops position,
               const char *reference);

private:
  unsigned (*m_body) ();
};

/* Keep NODE from the garbage collector for good, and return it.  */
tree keep_alive (tree node);
void register_roots (const char *plugin);

}
