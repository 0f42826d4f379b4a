/* The YAML form of a pin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/pin.h"
#include "policy/library/yaml/input.h"
#include "policy/library/yaml/output.h"
#include "policy/library/yaml/record.h"

constexpr int LONGEST_TEXT = 8192;
constexpr int LARGEST_BLOCK = 1 << 20;

DEFINE_NAMES (analysis_names, ANALYSIS_COUNT, "cautious", "bold", "sweep");
static DEFINE_NAMES (ordering_names, ORDER_ALL + 1, "as-needed", "exits",
                     "all");
/* A number of kinds goes by the name of the dearest among them.  */
static DEFINE_NAMES (remedies_names, REMEDY_KIND_COUNT + 1, "none", "range",
                     "watch", "inspect");

static const struct field pin_fields[] = {
  { MEMBER (pin, loop), FIELD_TEXT, true },
  { MEMBER (pin, shape), FIELD_TEXT },
  { MEMBER (pin, note), FIELD_TEXT },
  { MEMBER (pin, pipeline), FIELD_ANSWER },
  { MEMBER (pin, analysis), FIELD_NAME, false, analysis_names },
  { MEMBER_AS (pin, recipe.remedy_kinds, "remedies"), FIELD_NAME, false,
    remedies_names },
  { MEMBER_AS (pin, recipe.ordering, "ordered"), FIELD_NAME, false,
    ordering_names },
  { MEMBER_AS (pin, recipe.cut, "cut"), FIELD_TEXT },
  { MEMBER (pin, block), FIELD_COUNT },
  { MEMBER (pin, prefetch), FIELD_ANSWER },
};
static const struct record pin_record
    = RECORD_OF (pin, .analysis = ANALYSIS_OPEN);
/* With defaults that no recipe has, so that all of one is written.  */
static const struct record whole_recipe_record
    = RECORD_OF (pin, .analysis = ANALYSIS_OPEN,
                 .recipe = { REMEDY_KIND_COUNT + 1, ORDER_ALL + 1 });

struct pin
pin_new (const char *name, const char *shape)
{
  return (struct pin){ copy_text (name), copy_text (shape),
                       .analysis = ANALYSIS_OPEN };
}

struct pin
pin_copy (const struct pin *pin)
{
  struct pin copy = *pin;
  copy.loop = copy_text (pin->loop);
  copy.shape = copy_text (pin->shape);
  copy.recipe.cut = copy_text (pin->recipe.cut);
  copy.note = copy_text (pin->note);
  return copy;
}

void
pin_release (struct pin *pin)
{
  free (pin->loop);
  free (pin->shape);
  free (pin->recipe.cut);
  free (pin->note);
}

bool
pin_equals (const struct pin *left, const struct pin *right)
{
  struct pin alike = *left;
  alike.note = right->note;
  return records_equal (&pin_record, &alike, right);
}

static void
check_pin (struct input_node mapping, const struct pin *pin)
{
  const char *loop = input_text (input_find (mapping, "loop"));
  const char *cut = pin->recipe.cut;
  FOR_EACH (field, pin_fields, LENGTH_OF (pin_fields))
    {
      const struct input_node value = input_find (mapping, field->key);
      input_check (value, strlen (input_text (value)) <= LONGEST_TEXT,
                   "%s: it is longer than %d bytes", field->key, LONGEST_TEXT);
      if (field->names == remedies_names || field->names == ordering_names)
        input_check (value, cut || !value.node, "%s: this needs a 'cut'",
                     field->key);
    }
  input_check (input_find (mapping, "loop"),
               strchr (loop, ':') != strrchr (loop, ':'),
               "loop: '%s' is not FILE:LINE:COLUMN", loop);
  input_check (input_find (mapping, "cut"),
               !cut || (*cut && !cut[strspn (cut, STAGE_DIGITS)]),
               "cut: expected digits from " STAGE_DIGITS);
  input_check (input_find (mapping, "block"), pin->block <= LARGEST_BLOCK,
               "block: %u is more than %d", pin->block, LARGEST_BLOCK);
}

struct pin
pin_read (struct input_node mapping)
{
  struct pin pin;
  record_read (mapping, &pin_record, &pin);
  check_pin (mapping, &pin);
  pin.line = mapping.node ? mapping.node->start_mark.line + 1 : 0;
  if (pin.recipe.cut && pin.analysis == ANALYSIS_OPEN)
    pin.analysis = ANALYSIS_CAUTIOUS;
  if (pin.recipe.cut && pin.pipeline == ANSWER_OPEN)
    pin.pipeline = ANSWER_YES;
  return pin_copy (&pin);
}

void
pin_write (struct output_node mapping, const struct pin *pin)
{
  record_write (mapping, pin->recipe.cut ? &whole_recipe_record : &pin_record,
                pin);
}
