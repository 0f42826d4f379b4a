/* Finding, reading and accounting for the policy.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/policy.h"
#include "plugin/planning/inputs.h"
#include "plugin/planning/shape.h"
#include "plugin/support/options.h"
#include "plugin/support/words.h"

namespace dswp
{

namespace
{

/* What has become of a pin in this compilation.  */
struct pin_state
{
  /* Whether it has found its loop, and whether it was said to be ignored.  */
  bool is_settled;
  bool is_reported;
  /* Where a loop of its name has another shape, if one has.  */
  location_t changed_at;
};

policy the_policy;
/* The file that it was read from, or null.  */
const char *policy_path;
/* By pin; null until a function with loops is compiled.  */
pin_state *pin_states;

/* The line that EACH names, if that is in the file of PLACE; or else 0.  */
int
line_in_file (const pin &each, const expanded_location &place)
{
  const char *file = place.file ? lbasename (place.file) : "";
  const size_t length = strlen (file);
  return startswith (each.loop, file) && each.loop[length] == ':'
             ? strtol (each.loop + length + 1, nullptr, 10)
             : 0;
}

/* Whether some function still tests a condition where EACH has its loop.  */
bool
is_still_there (const pin &each)
{
  cgraph_node *node;
  basic_block block;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (function *body = DECL_STRUCT_FUNCTION (node->decl);
        body && body->cfg && !(body->curr_properties & PROP_rtl))
      FOR_EACH_BB_FN (block, body)
        if (const gcond *test = safe_dyn_cast<gcond *> (*gsi_last_bb (block)))
          {
            const expanded_location place
                = expand_location (gimple_location (test));
            if (place.line && line_in_file (each, place) == place.line
                && format (":%d", place.column) == strrchr (each.loop, ':'))
              return true;
          }
  return false;
}

/* The nearest pin that LOOP, with this PORTABLE shape, has moved away from; or
   null.  A shape of the other kind may also fit a loop that is merely written
   alike, so the pin's own place must be vacant.  */
const pin *
find_moved_pin (const class loop *loop, const std::string &portable)
{
  const expanded_location place = expand_location (location_of (loop));
  const pin *nearest = nullptr;
  int least = INT_MAX;
  for (const pin &each : array_slice (the_policy.pins, the_policy.pin_count))
    {
      const int line = each.shape ? line_in_file (each, place) : 0;
      const int shift = line - place.line;
      if (line && abs (shift) < least
          && (portable == each.shape
              || (shape_of (loop, shift) == each.shape
                  && !is_still_there (each))))
        {
          nearest = &each;
          least = abs (shift);
        }
    }
  return nearest;
}

/* A header's loop has other shapes in other units, so its pins are not missed
   here.  */
void
report_lost_pins (void *, void *)
{
  if (!pin_states || seen_error ())
    return;
  expanded_location unit = {};
  unit.file = main_input_filename;
  for (unsigned index = 0; index < the_policy.pin_count; index++)
    {
      const pin &each = the_policy.pins[index];
      const location_t place = pin_states[index].changed_at;
      if (!pin_states[index].is_settled
          && (in_lto_p ? place != UNKNOWN_LOCATION
                       : line_in_file (each, unit) != 0))
        ignore_pin (&each, place,
                    place ? "the loop has changed since it was trained"
                          : "there is no loop there now");
    }
}

/* Tell -fopt-info-loop-note about the pin EACH, which has the name of LOOP. */
void
note_shape (const class loop *loop, const pin &each)
{
  if (dump_enabled_p ())
    dump_printf_loc (
        MSG_NOTE | MSG_PRIORITY_USER_FACING,
        dump_user_location_t::from_location_t (location_of (loop)),
        "the loop that %s:%u names has shape: \"%s\"\n", policy_path,
        each.line, portable_shape_of (loop).c_str ());
}

}

bool
load_policy (const char *plugin)
{
  policy_path = options.policy ? options.policy : find_default_policy ();
  if (char *problem
      = policy_path ? policy_read (policy_path, &the_policy) : nullptr)
    {
      error_at (UNKNOWN_LOCATION, "dswp policy %s", problem);
      free (problem);
      return false;
    }
  announce_inputs (plugin, policy_path, the_policy.digest);
  register_callback (plugin, PLUGIN_FINISH_UNIT, report_lost_pins, nullptr);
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
      if (const pin *own = pin_of (loop))
        pin_states[own - the_policy.pins].is_settled = true;
      const std::string name = name_of (loop);
      for (unsigned index = 0; index < the_policy.pin_count; index++)
        if (name == the_policy.pins[index].loop)
          {
            pin_states[index].is_settled |= !the_policy.pins[index].shape;
            pin_states[index].changed_at = LOCATION_LOCUS (location_of (loop));
            note_shape (loop, the_policy.pins[index]);
          }
    }
}

const pin *
pin_of (const class loop *loop)
{
  if (!the_policy.pin_count)
    return nullptr;
  const std::string name = name_of (loop), shape = shape_of (loop),
                    portable = portable_shape_of (loop);
  for (const char *wanted : { shape.c_str (), portable.c_str (),
                              static_cast<const char *> (nullptr) })
    if (const pin *found
        = policy_find_pin (&the_policy, name.c_str (), wanted))
      return found;
  return find_moved_pin (loop, portable);
}

/* A pin is only a hint, so this is a note, which -Werror leaves alone.  The
   trainer knows that it tries plans that may not hold.  */
void
ignore_pin (const pin *stale, location_t place, const std::string &reason)
{
  pin_state &state = pin_states[stale - the_policy.pins];
  if (!state.is_reported && !inhibit_warnings && !options.trial
      && !options.survey_directory)
    inform (place, "dswp ignores the pin for %qs (%s:%u): %s", stale->loop,
            policy_path, stale->line, reason.c_str ());
  state.is_reported = true;
}

}
