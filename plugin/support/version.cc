/* GCC's own check also compares the date and the configure line, and so
   refuses a distribution's rebuild of the same release.  This one compares
   what decides the layout of GCC's data.  The loader has seen to the version.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/support/version.h"

#include "plugin-version.h"

namespace dswp
{

namespace
{

/* The processor in the target that VERSION was configured for, or nothing.  */
std::string
processor_of (const plugin_gcc_version *version)
{
  const char option[] = "--target=";
  const char *target = strstr (version->configuration_arguments, option);
  if (!target)
    return "";
  target += strlen (option);
  return { target, strcspn (target, "- ") };
}

/* A property that one side does not state agrees with anything.  */
bool
agree (const char *property, const std::string &ours,
       const std::string &running)
{
  if (ours == running || ours.empty () || running.empty ())
    return true;
  error ("dswp was built for a GCC whose %s is %s, but here it is %s; "
         "rebuild dswp with this compiler",
         property, ours.c_str (), running.c_str ());
  return false;
}

}

bool
is_built_for (const plugin_gcc_version *running)
{
  /* A patch that adds an option moves the others' variables.  */
  return agree ("target", processor_of (&gcc_version), processor_of (running))
         && agree ("number of options", std::to_string (N_OPTS),
                   std::to_string (cl_options_count));
}

}
