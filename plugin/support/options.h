/* The plugin's arguments.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

struct plugin_options
{
  bool force = false;
  bool profile = false;
  bool trial = false;
  const char *policy = nullptr;
  const char *survey_directory = nullptr;
  const char *dump_directory = nullptr;
  /* Binary digits that the hash of a loop's name must begin with.  */
  const char *bisect = "";
  enum partitioner partitioner = PARTITIONER_COST;
};

extern plugin_options options;

/* Fill in OPTIONS from the arguments of PLUGIN, or report
   what is wrong.  */
bool parse_options (const plugin_name_args *plugin);

/* The text for "gcc -v --help".  */
const char *options_help ();

/* Whether the bisect argument lets the loop called NAME be pipelined.  */
bool bisect_admits (const char *name);

}
