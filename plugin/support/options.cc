/* The plugin's arguments, as one table for parsing, help and errors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/support/options.h"

namespace dswp
{

plugin_options options;

namespace
{

constexpr size_t hash_bits = 32;

template <bool plugin_options::*flag>
bool
set_flag (const char *value)
{
  options.*flag = true;
  return !value;
}

template <const char *plugin_options::*path>
bool
set_path (const char *value)
{
  options.*path = value;
  return value && *value;
}

bool
set_bisect (const char *value)
{
  options.bisect = value;
  return value && *value && !value[strspn (value, "01")]
         && strlen (value) <= hash_bits;
}

bool
set_partitioner (const char *value)
{
  for (int index = 0; value && index < PARTITIONER_COUNT; index++)
    if (!strcmp (value, partitioner_names[index]))
      {
        options.partitioner = static_cast<enum partitioner> (index);
        return true;
      }
  return false;
}

struct argument
{
  const char *key;
  const char *value_form;
  /* Takes the value, which may be null, and says whether it is valid.  */
  bool (*set) (const char *);
  const char *purpose;
};

const argument arguments[] = {
  { "force", "", set_flag<&plugin_options::force>,
    "for tests, pipeline every loop that can be" },
  { "profile", "", set_flag<&plugin_options::profile>,
    "instrument the program for dswp-report" },
  { "dump", "=DIR", set_path<&plugin_options::dump_directory>,
    "write each loop's graph and plan into DIR" },
  { "bisect", "=BITS", set_bisect,
    "halve the set of pipelined loops with each 0 or 1" },
  { "partitioner", "=cost|straight|greedy", set_partitioner,
    "choose how loops are cut" },
  { "policy", "=FILE", set_path<&plugin_options::policy>,
    "choose plans by this policy from dswp-train" },
  { "survey", "=DIR", set_path<&plugin_options::survey_directory>,
    "for dswp-train, describe each loop in DIR" },
  { "trial", "", set_flag<&plugin_options::trial>,
    "for dswp-train, keep each pipeline whatever it gains" },
};

const argument *
find_argument (const char *key)
{
  for (const argument &known : arguments)
    if (!strcmp (known.key, key))
      return &known;
  return nullptr;
}

void
reject (const plugin_name_args *plugin, const plugin_argument &given)
{
  std::string valid;
  for (const argument &known : arguments)
    valid += std::string (valid.empty () ? "" : ", ") + known.key
             + known.value_form;
  error ("%s argument %<-fplugin-arg-%s-%s%s%s%>; the valid ones are %s",
         find_argument (given.key) ? "malformed" : "unknown",
         plugin->base_name, given.key, given.value ? "=" : "",
         given.value ? given.value : "", valid.c_str ());
}

}

bool
parse_options (const plugin_name_args *plugin)
{
  for (int index = 0; index < plugin->argc; index++)
    {
      const plugin_argument &given = plugin->argv[index];
      const argument *known = find_argument (given.key);
      if (!known || !known->set (given.value))
        {
          reject (plugin, given);
          return false;
        }
    }
  return true;
}

const char *
options_help ()
{
  std::string help = "Run loops on several cores; link with -ldswp.";
  for (const argument &known : arguments)
    help += std::string ("\n    -fplugin-arg-dswp-") + known.key
            + known.value_form + ": " + known.purpose;
  return xstrdup (help.c_str ());
}

bool
bisect_admits (const char *name)
{
  const unsigned hash = crc32_string (0, name);
  for (unsigned bit = 0; options.bisect[bit]; bit++)
    if ((hash >> bit & 1) != (options.bisect[bit] == '1'))
      return false;
  return true;
}

}
