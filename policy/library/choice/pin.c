/* The YAML form of a pin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/pin.h"
#include "policy/library/support/memory.h"
#include "policy/library/text/input.h"
#include "policy/library/text/output.h"

constexpr int LONGEST_TEXT = 8192;
constexpr int LARGEST_BLOCK = 1 << 20;

const char *
analysis_name (unsigned value)
{
  static const char *const names[] = { "cautious", "bold", "sweep" };
  return value < LENGTH_OF (names) ? names[value] : nullptr;
}

static const char *
ordering_name (unsigned value)
{
  static const char *const names[] = { "as-needed", "exits", "all" };
  return value < LENGTH_OF (names) ? names[value] : nullptr;
}

/* A number of kinds goes by the name of the dearest among them.  */
static const char *
remedies_name (unsigned value)
{
  return value ? remedy_kind_name (value - 1) : "none";
}

static char *
copy_or_null (const char *text)
{
  return text ? copy_text (text) : nullptr;
}

struct pin
pin_new (const char *name, const char *shape)
{
  return (struct pin){ .loop = copy_or_null (name),
                       .shape = copy_or_null (shape),
                       .analysis = ANALYSIS_OPEN };
}

struct pin
pin_copy (const struct pin *pin)
{
  struct pin copy = *pin;
  copy.loop = copy_or_null (pin->loop);
  copy.shape = copy_or_null (pin->shape);
  copy.recipe.cut = copy_or_null (pin->recipe.cut);
  copy.note = copy_or_null (pin->note);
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

static bool
are_alike (const char *left, const char *right)
{
  return left && right ? strcmp (left, right) == 0 : left == right;
}

bool
pin_equals (const struct pin *left, const struct pin *right)
{
  return are_alike (left->shape, right->shape)
         && are_alike (left->loop, right->loop)
         && left->pipeline == right->pipeline
         && left->analysis == right->analysis
         && left->recipe.remedy_kinds == right->recipe.remedy_kinds
         && left->recipe.ordering == right->recipe.ordering
         && are_alike (left->recipe.cut, right->recipe.cut)
         && left->block == right->block && left->prefetch == right->prefetch;
}

/* These read the value of KEY in the mapping SOURCE, if it has one.  */

static bool
read_text (struct input *input, const yaml_node_t *source, const char *key,
           char **copy)
{
  const yaml_node_t *value = input_find (input, source, key);
  const char *text;
  if (!value || !input_text (input, value, key, &text))
    return !value;
  if (strlen (text) > LONGEST_TEXT)
    return input_error (input, value, "%s: it is longer than %d bytes", key,
                        LONGEST_TEXT);
  *copy = copy_text (text);
  return true;
}

static bool
read_name (struct input *input, const yaml_node_t *source, const char *key,
           namer *name_of, unsigned *number)
{
  const yaml_node_t *value = input_find (input, source, key);
  return !value || input_name (input, value, key, name_of, number);
}

static bool
read_answer (struct input *input, const yaml_node_t *source, const char *key,
             enum answer *answer)
{
  const yaml_node_t *value = input_find (input, source, key);
  bool truth;
  if (!value || !input_truth (input, value, key, &truth))
    return !value;
  *answer = truth ? ANSWER_YES : ANSWER_NO;
  return true;
}

static bool
read_block (struct input *input, const yaml_node_t *source, unsigned *block)
{
  const yaml_node_t *value = input_find (input, source, "block");
  return !value
         || (input_count (input, value, "block", block)
             && (*block <= LARGEST_BLOCK
                 || input_error (input, value, "block: %u is more than %d",
                                 *block, LARGEST_BLOCK)));
}

static bool
read_recipe (struct input *input, const yaml_node_t *source,
             struct recipe *recipe)
{
  static const char *const details[] = { "remedies", "ordered" };
  unsigned ordering = ORDER_AS_NEEDED;
  if (!read_text (input, source, "cut", &recipe->cut)
      || !read_name (input, source, "remedies", remedies_name,
                     &recipe->remedy_kinds)
      || !read_name (input, source, "ordered", ordering_name, &ordering))
    return false;
  recipe->ordering = ordering;
  if (recipe->cut)
    return (*recipe->cut && !recipe->cut[strspn (recipe->cut, STAGE_DIGITS)])
           || input_error (input, input_find (input, source, "cut"),
                           "cut: expected digits from " STAGE_DIGITS);
  for (unsigned index = 0; index < LENGTH_OF (details); index++)
    if (input_find (input, source, details[index]))
      return input_error (input, input_find (input, source, details[index]),
                          "%s: this needs a 'cut'", details[index]);
  return true;
}

static bool
read_loop (struct input *input, const yaml_node_t *source, struct pin *pin)
{
  const yaml_node_t *value = input_require (input, source, "loop");
  if (!value || !read_text (input, source, "loop", &pin->loop))
    return false;
  return strchr (pin->loop, ':') != strrchr (pin->loop, ':')
         || input_error (input, value, "loop: '%s' is not FILE:LINE:COLUMN",
                         pin->loop);
}

bool
pin_read (struct input *input, const yaml_node_t *source, struct pin *pin)
{
  static const char *const keys[]
      = { "loop",    "shape", "pipeline", "analysis", "remedies",
          "ordered", "cut",   "block",    "prefetch", "note" };
  *pin = pin_new (nullptr, nullptr);
  pin->line = source->start_mark.line + 1;
  unsigned analysis = ANALYSIS_OPEN;
  if (!input_check_keys (input, source, keys, LENGTH_OF (keys))
      || !read_loop (input, source, pin)
      || !read_text (input, source, "shape", &pin->shape)
      || !read_answer (input, source, "pipeline", &pin->pipeline)
      || !read_name (input, source, "analysis", analysis_name, &analysis)
      || !read_recipe (input, source, &pin->recipe)
      || !read_block (input, source, &pin->block)
      || !read_answer (input, source, "prefetch", &pin->prefetch)
      || !read_text (input, source, "note", &pin->note))
    return false;
  pin->analysis = analysis;
  if (pin->recipe.cut && pin->analysis == ANALYSIS_OPEN)
    pin->analysis = ANALYSIS_CAUTIOUS;
  if (pin->recipe.cut && pin->pipeline == ANSWER_OPEN)
    pin->pipeline = ANSWER_YES;
  return true;
}

static void
write_answer (struct writer *writer, const char *key, enum answer answer)
{
  if (answer != ANSWER_OPEN)
    write_word_as (writer, key, truth_name (answer == ANSWER_YES));
}

void
pin_write (struct writer *writer, const struct pin *pin, bool is_brief)
{
  begin_mapping (writer, is_brief ? YAML_FLOW_MAPPING_STYLE
                                  : YAML_BLOCK_MAPPING_STYLE);
  write_text_as (writer, "loop", pin->loop);
  write_text_as (writer, "shape", pin->shape);
  write_text_as (writer, "note", pin->note);
  write_answer (writer, "pipeline", pin->pipeline);
  write_word_as (writer, "analysis", analysis_name (pin->analysis));
  if (pin->recipe.cut)
    {
      write_word_as (writer, "remedies",
                     remedies_name (pin->recipe.remedy_kinds));
      write_word_as (writer, "ordered", ordering_name (pin->recipe.ordering));
      write_text_as (writer, "cut", pin->recipe.cut);
    }
  if (pin->block)
    write_number_as (writer, "block", pin->block);
  write_answer (writer, "prefetch", pin->prefetch);
  end_mapping (writer);
}
