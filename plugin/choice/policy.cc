/* Finding, reading and accounting for the policy.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/choice/policy.h"
#include "plugin/choice/shape.h"
#include "plugin/options.h"
#include "plugin/report/words.h"
#include <cpplib.h>
#include <dlfcn.h>

/* Only the C family has these, and mkdeps.h is not installed.  */
extern cpp_reader *parse_in __attribute__ ((weak));
cpp_options *cpp_get_options (cpp_reader *) __attribute__ ((weak));

class mkdeps *cpp_get_deps (cpp_reader *) __attribute__ ((weak));
void deps_add_dep (class mkdeps *, const char *) __attribute__ ((weak));

namespace dswp
{

extern "C"
{
#include "policy/files.h"
}

namespace
{

enum class pin_state : unsigned char
{
  unseen,
  seen,
  warned
};

policy the_policy;
/* The file that it was read from, or null.  */
const char *policy_path;
/* By pin; null until a function with loops is compiled.  */
pin_state *pin_states;

/* The default policy of the plugin's own installation, or null.  */
const char *
find_default ()
{
  Dl_info self;
  return dladdr (&the_policy, &self)
             ? find_beside (self.dli_fname,
                            DSWP_PKGDATADIR_FROM_PLUGIN "/default.yaml",
                            "../default.yaml")
             : nullptr;
}

/* The default policy counts as a system header does.  That of a trial is gone
   before the next build.  */
void
add_dependency (void *, void *)
{
  class mkdeps *rule = cpp_get_deps (parse_in);
  if (rule && policy_path && !options.trial && !options.survey_directory
      && (options.policy
          || cpp_get_options (parse_in)->deps.style == DEPS_SYSTEM))
    deps_add_dep (rule, policy_path);
}

/* Warn of pins for the main file that name none of its loops.  */
void
warn_of_unseen_pins (void *, void *)
{
  if (!pin_states || in_lto_p || seen_error ())
    return;
  const std::string file = format ("%s:", lbasename (main_input_filename));
  for (unsigned index = 0; index < the_policy.pin_count; index++)
    {
      const pin *each = &the_policy.pins[index];
      if (pin_states[index] == pin_state::unseen
          && startswith (each->loop, file.c_str ()))
        ignore_pin (each, UNKNOWN_LOCATION, "there is no loop there now");
    }
}

}

bool
load_policy (const char *plugin)
{
  policy_path = options.policy ? options.policy : find_default ();
  if (char *problem
      = policy_path ? policy_read (policy_path, &the_policy) : nullptr)
    {
      error_at (UNKNOWN_LOCATION, "dswp policy %s", problem);
      free (problem);
      return false;
    }
  if (&parse_in)
    register_callback (plugin, PLUGIN_PRAGMAS, add_dependency, nullptr);
  register_callback (plugin, PLUGIN_FINISH_UNIT, warn_of_unseen_pins, nullptr);
  return true;
}

const policy &
current_policy ()
{
  return the_policy;
}

void
review_pins ()
{
  if (!the_policy.pin_count)
    return;
  if (!pin_states)
    pin_states = XCNEWVEC (pin_state, the_policy.pin_count);
  for (const class loop *loop : loops_list (cfun, 0))
    {
      const std::string name = name_of (loop);
      for (unsigned index = 0; index < the_policy.pin_count; index++)
        if (pin_states[index] == pin_state::unseen
            && name == the_policy.pins[index].loop)
          pin_states[index] = pin_state::seen;
      const pin *named = policy_find_name (&the_policy, name.c_str ());
      if (named && !pin_of (loop))
        ignore_pin (named, location_of (loop),
                    "the loop has changed since it was trained");
    }
}

const pin *
pin_of (const class loop *loop)
{
  if (!the_policy.pin_count)
    return nullptr;
  const std::string name = name_of (loop);
  return policy_find_name (&the_policy, name.c_str ())
             ? policy_find_pin (&the_policy, name.c_str (),
                                shape_of (loop).c_str ())
             : nullptr;
}

/* The trainer tries plans that may not hold, perhaps under -Werror.  */
void
ignore_pin (const pin *stale, location_t place, const std::string &reason)
{
  pin_state &state = pin_states[stale - the_policy.pins];
  if (state != pin_state::warned && !options.trial
      && !options.survey_directory)
    warning_at (place, 0, "dswp ignores the pin for %qs (%s:%u): %s",
                stale->loop, policy_path, stale->line, reason.c_str ());
  state = pin_state::warned;
}

}
