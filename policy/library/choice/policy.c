/* Policies and their YAML form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/policy.h"
#include "policy/library/yaml/input.h"
#include "policy/library/yaml/output.h"
#include <math.h>

constexpr int POLICY_FORMAT_VERSION = 1;
constexpr int LARGEST_POLICY = 2 << 20;
constexpr int MOST_PINS = 10000;
/* Within this, no weighted sum overflows.  */
constexpr int LARGEST_WEIGHT = 20;
constexpr int LEARNED_DIGITS = 4;

void
policy_clear (struct policy *policy)
{
  FOR_EACH (pin, policy->pins, policy->pin_count)
    pin_release (pin);
  free (policy->pins);
  free (policy->table);
  *policy = (struct policy){};
}

struct policy
policy_combine (const struct policy *values, const struct policy *pins)
{
  struct policy policy = { .weights = values->weights };
  if (values->table)
    *(policy.table = table_new ()) = *values->table;
  if (pins)
    FOR_EACH (pin, pins->pins, pins->pin_count)
      APPEND (policy.pins, policy.pin_count, pin_copy (pin));
  return policy;
}

const struct pin *
policy_find_pin (const struct policy *policy, const char *name,
                 const char *shape)
{
  FOR_EACH (pin, policy->pins, policy->pin_count)
    if (texts_equal (pin->loop, name) && texts_equal (pin->shape, shape))
      return pin;
  return nullptr;
}

static void
read_weights (struct input_node mapping, struct vector *weights)
{
  input_check_keys (mapping, feature_names);
  for (unsigned index = 0; index < FEATURE_COUNT; index++)
    {
      auto value = input_find (mapping, feature_names[index]);
      weights->of[index] = input_signed (value);
      input_check (value, fabs (weights->of[index]) <= LARGEST_WEIGHT,
                   "%s: a weight is between -%d and %d", value.key,
                   LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
}

static unsigned
read_state (struct input_node list)
{
  unsigned bins[TRAIT_COUNT] = {};
  input_check (list, input_length (list) == TRAIT_COUNT,
               "state: expected %d bins", TRAIT_COUNT);
  FOR_EACH_ITEM (item, list)
    {
      const unsigned bin = input_count (item),
                     last = bin_count (item.index) - 1;
      if (input_check (item, bin <= last, "state: %u is past the last bin, %u",
                       bin, last))
        bins[item.index] = bin;
    }
  return state_of_bins (bins);
}

static struct q_table *
read_table (struct input_node list)
{
  static const char *const keys[] = { "state", "above", "below", nullptr };
  if (!list.node)
    return nullptr;
  struct q_table *table = table_new ();
  bool seen[STATE_COUNT] = {};
  FOR_EACH_ITEM (row, list)
    {
      input_check_keys (row, keys);
      const unsigned state = read_state (input_require (row, "state"));
      input_check (row, !seen[state], "state: it is given twice");
      seen[state] = true;
      table->q[state][ACTION_ABOVE]
          = input_number (input_require (row, "above"));
      table->q[state][ACTION_BELOW]
          = input_number (input_require (row, "below"));
    }
  return table;
}

static void
read_pins (struct input_node list, struct policy *policy)
{
  input_check (input_item (list, MOST_PINS), input_length (list) <= MOST_PINS,
               "pins: there are more than %d", MOST_PINS);
  FOR_EACH_ITEM (item, list)
    {
      const struct pin pin = pin_read (item);
      const struct pin *twin = policy_find_pin (policy, pin.loop, pin.shape);
      if (twin)
        input_check (item, false, "loop: '%s' is pinned at line %u already",
                     pin.loop, twin->line);
      APPEND (policy->pins, policy->pin_count, pin);
    }
}

/* The version comes first, since another may have other keys.  */
struct policy
policy_load (struct input_node root)
{
  static const char *const keys[]
      = { "version", "weights", "table", "pins", nullptr };
  struct policy policy = { .digest = root.input->digest };
  if (!input_find (root, "version").node)
    input_check_keys (root, keys);
  input_check_version (root, POLICY_FORMAT_VERSION);
  input_check_keys (root, keys);
  read_weights (input_find_filled (root, "weights"), &policy.weights);
  policy.table = read_table (input_find_filled (root, "table"));
  read_pins (input_find_filled (root, "pins"), &policy);
  return policy;
}

char *
policy_read (const char *path, struct policy *policy)
{
  struct input input = { .file_name = path };
  *policy = policy_load (input_load (&input, nullptr, LARGEST_POLICY));
  if (input.error)
    policy_clear (policy);
  return input_close (&input);
}

static void
write_table (struct output_node list, const struct q_table *table)
{
  for (unsigned state = 0; state < STATE_COUNT; state++)
    {
      const double *q = table->q[state];
      if (q[ACTION_ABOVE] == initial_q && q[ACTION_BELOW] == initial_q)
        continue;
      unsigned bins[TRAIT_COUNT];
      bins_of_state (state, bins);
      auto row = output_collection (list, nullptr, FLOW_MAPPING);
      auto written = output_collection (row, "state", FLOW_LIST);
      FOR_EACH (bin, bins, TRAIT_COUNT)
        output_number (written, nullptr, *bin);
      output_word (row, "above", "%.*g", LEARNED_DIGITS, q[ACTION_ABOVE]);
      output_word (row, "below", "%.*g", LEARNED_DIGITS, q[ACTION_BELOW]);
    }
}

char *
policy_values_text (const struct policy *policy)
{
  const struct output_node root = output_start (BLOCK_MAPPING);
  auto weights = output_collection (root, "weights", BLOCK_MAPPING);
  for (unsigned index = 0; index < FEATURE_COUNT; index++)
    output_word (weights, feature_names[index], "%.*g", LEARNED_DIGITS,
                 fmax (fmin (policy->weights.of[index], LARGEST_WEIGHT),
                       -LARGEST_WEIGHT));
  if (policy->table)
    write_table (output_collection (root, "table", BLOCK_LIST), policy->table);
  return output_finish (root);
}

char *
policy_pin_text (const struct pin *pin)
{
  const struct output_node list = output_start (BLOCK_LIST);
  pin_write (output_collection (list, nullptr, BLOCK_MAPPING), pin);
  return output_finish (list);
}

char *
policy_text (const struct policy *policy)
{
  char *text;
  FILE *file = open_text (&text);
  SCOPED char *values = policy_values_text (policy);
  fprintf (file, "version: %d\n%spins:\n", POLICY_FORMAT_VERSION, values);
  FOR_EACH (pin, policy->pins, policy->pin_count)
    {
      SCOPED char *item = policy_pin_text (pin);
      fputs (item, file);
    }
  fclose (file);
  return text;
}
