/* Policies and their YAML form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/policy.h"
#include "policy/library/support/memory.h"
#include "policy/library/text/input.h"
#include "policy/library/text/output.h"
#include <math.h>

constexpr int POLICY_FORMAT_VERSION = 1;
constexpr int LARGEST_POLICY = 2 << 20;
constexpr int MOST_PINS = 10000;
/* Within this, no weighted sum overflows.  */
constexpr int LARGEST_WEIGHT = 20;
constexpr int LEARNED_DIGITS = 4;

static const char *const action_keys[ACTION_COUNT] = { "above", "below" };

void
policy_clear (struct policy *policy)
{
  for (unsigned index = 0; index < policy->pin_count; index++)
    pin_release (&policy->pins[index]);
  free (policy->pins);
  free (policy->table);
  *policy = (struct policy){ 0 };
}

void
policy_add_pin (struct policy *policy, struct pin pin)
{
  policy->pins = grow_array (policy->pins, policy->pin_count, sizeof pin);
  policy->pins[policy->pin_count++] = pin;
}

const struct pin *
policy_find_pin (const struct policy *policy, const char *name,
                 const char *shape)
{
  for (unsigned index = 0; index < policy->pin_count; index++)
    {
      const struct pin *pin = &policy->pins[index];
      if (strcmp (pin->loop, name) == 0
          && (pin->shape && shape ? strcmp (pin->shape, shape) == 0
                                  : pin->shape == shape))
        return pin;
    }
  return nullptr;
}

static bool
read_weights (struct input *input, const yaml_node_t *source,
              struct vector *weights)
{
  const char *keys[FEATURE_COUNT];
  for (unsigned index = 0; index < FEATURE_COUNT; index++)
    keys[index] = feature_name (index);
  if (!input_check_keys (input, source, keys, FEATURE_COUNT))
    return false;
  for (unsigned index = 0; index < FEATURE_COUNT && !input->error; index++)
    {
      const yaml_node_t *value = input_find (input, source, keys[index]);
      if (value
          && input_signed (input, value, keys[index], &weights->of[index])
          && fabs (weights->of[index]) > LARGEST_WEIGHT)
        input_error (input, value, "%s: a weight is between -%d and %d",
                     keys[index], LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
  return !input->error;
}

static bool
read_state (struct input *input, const yaml_node_t *row, unsigned *state)
{
  const yaml_node_t *list = input_require (input, row, "state");
  unsigned length;
  if (!list || !input_list (input, list, "state", &length))
    return false;
  if (length != TRAIT_COUNT)
    return input_error (input, list, "state: expected %d bins", TRAIT_COUNT);
  unsigned bins[TRAIT_COUNT];
  for (unsigned trait = 0; trait < TRAIT_COUNT; trait++)
    {
      const yaml_node_t *item = input_item (input, list, trait);
      if (!input_count (input, item, "state", &bins[trait]))
        return false;
      if (bins[trait] >= bin_count (trait))
        return input_error (input, item, "state: %u is past the last bin, %u",
                            bins[trait], bin_count (trait) - 1);
    }
  *state = state_of_bins (bins);
  return true;
}

static bool
read_row (struct input *input, const yaml_node_t *row, struct q_table *table,
          bool *seen)
{
  static const char *const keys[] = { "state", "above", "below" };
  unsigned state = 0;
  if (!input_check_keys (input, row, keys, LENGTH_OF (keys))
      || !read_state (input, row, &state))
    return false;
  if (seen[state])
    return input_error (input, row, "state: it is given twice");
  seen[state] = true;
  for (unsigned action = 0; action < ACTION_COUNT; action++)
    if (!input_require_number (input, row, action_keys[action],
                               &table->q[state][action]))
      return false;
  return true;
}

static bool
read_table (struct input *input, const yaml_node_t *list,
            struct q_table *table)
{
  bool seen[STATE_COUNT] = { false };
  unsigned length;
  input_list (input, list, "table", &length);
  for (unsigned index = 0; index < length && !input->error; index++)
    read_row (input, input_item (input, list, index), table, seen);
  return !input->error;
}

static bool
read_pins (struct input *input, const yaml_node_t *list, struct policy *policy)
{
  unsigned length;
  if (input_list (input, list, "pins", &length) && length > MOST_PINS)
    input_error (input, input_item (input, list, MOST_PINS),
                 "pins: there are more than %d", MOST_PINS);
  for (unsigned index = 0; index < length && !input->error; index++)
    {
      const yaml_node_t *source = input_item (input, list, index);
      struct pin pin;
      const struct pin *twin
          = pin_read (input, source, &pin)
                ? policy_find_pin (policy, pin.loop, pin.shape)
                : nullptr;
      if (twin)
        input_error (input, source, "loop: '%s' is pinned at line %u already",
                     pin.loop, twin->line);
      policy_add_pin (policy, pin);
    }
  return !input->error;
}

/* The version comes first, since another may have other keys.  */
bool
policy_load (struct input *input, const yaml_node_t *root,
             struct policy *policy)
{
  static const char *const keys[] = { "version", "weights", "table", "pins" };
  *policy = (struct policy){ .digest = input->digest };
  if ((input_find (input, root, "version")
       && !input_version (input, root, POLICY_FORMAT_VERSION))
      || !input_check_keys (input, root, keys, LENGTH_OF (keys))
      || !input_require (input, root, "version"))
    return false;
  const yaml_node_t *weights = input_find_filled (input, root, "weights");
  const yaml_node_t *table = input_find_filled (input, root, "table");
  const yaml_node_t *pins = input_find_filled (input, root, "pins");
  policy->table = table ? table_new () : nullptr;
  return (!weights || read_weights (input, weights, &policy->weights))
         && (!table || read_table (input, table, policy->table))
         && (!pins || read_pins (input, pins, policy));
}

char *
policy_read (const char *path, struct policy *policy)
{
  struct input input;
  *policy = (struct policy){ 0 };
  const yaml_node_t *root = input_open (&input, path, LARGEST_POLICY);
  if (!root || !policy_load (&input, root, policy))
    policy_clear (policy);
  input_release (&input);
  return input.error;
}

static void
write_weights (struct writer *writer, const struct vector *weights)
{
  write_word (writer, "weights");
  begin_mapping (writer, YAML_BLOCK_MAPPING_STYLE);
  for (unsigned index = 0; index < FEATURE_COUNT; index++)
    {
      write_word (writer, feature_name (index));
      write_rounded (
          writer,
          fmax (fmin (weights->of[index], LARGEST_WEIGHT), -LARGEST_WEIGHT),
          LEARNED_DIGITS);
    }
  end_mapping (writer);
}

static void
write_row (struct writer *writer, const struct q_table *table, unsigned state)
{
  unsigned bins[TRAIT_COUNT];
  bins_of_state (state, bins);
  begin_mapping (writer, YAML_FLOW_MAPPING_STYLE);
  write_word (writer, "state");
  begin_list (writer, YAML_FLOW_SEQUENCE_STYLE);
  for (unsigned trait = 0; trait < TRAIT_COUNT; trait++)
    write_number (writer, bins[trait]);
  end_list (writer);
  for (unsigned action = 0; action < ACTION_COUNT; action++)
    {
      write_word (writer, action_keys[action]);
      write_rounded (writer, table->q[state][action], LEARNED_DIGITS);
    }
  end_mapping (writer);
}

static void
write_table (struct writer *writer, const struct q_table *table)
{
  write_word (writer, "table");
  begin_list (writer, YAML_BLOCK_SEQUENCE_STYLE);
  for (unsigned state = 0; state < STATE_COUNT; state++)
    if (table->q[state][ACTION_ABOVE] != initial_q
        || table->q[state][ACTION_BELOW] != initial_q)
      write_row (writer, table, state);
  end_list (writer);
}

static void
write_values (struct writer *writer, const void *data)
{
  const struct policy *policy = data;
  begin_mapping (writer, YAML_BLOCK_MAPPING_STYLE);
  write_weights (writer, &policy->weights);
  if (policy->table)
    write_table (writer, policy->table);
  end_mapping (writer);
}

char *
policy_values_text (const struct policy *policy)
{
  return output_text (write_values, policy);
}

static void
write_item (struct writer *writer, const void *pin)
{
  begin_list (writer, YAML_BLOCK_SEQUENCE_STYLE);
  pin_write (writer, pin, false);
  end_list (writer);
}

char *
policy_pin_text (const struct pin *pin)
{
  return output_text (write_item, pin);
}

static void
write_policy (struct writer *writer, const void *data)
{
  const struct policy *policy = data;
  begin_mapping (writer, YAML_BLOCK_MAPPING_STYLE);
  write_number_as (writer, "version", POLICY_FORMAT_VERSION);
  write_weights (writer, &policy->weights);
  if (policy->table)
    write_table (writer, policy->table);
  write_word (writer, "pins");
  begin_list (writer, YAML_BLOCK_SEQUENCE_STYLE);
  for (unsigned index = 0; index < policy->pin_count; index++)
    pin_write (writer, &policy->pins[index], false);
  end_list (writer);
  end_mapping (writer);
}

char *
policy_text (const struct policy *policy)
{
  return output_text (write_policy, policy);
}
