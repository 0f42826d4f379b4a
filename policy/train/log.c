/* The file is replaced after each trial, so a kill leaves it whole.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/log.h"
#include "policy/library/support/files.h"
#include "policy/library/support/memory.h"
#include "policy/library/text/input.h"
#include "policy/library/text/output.h"
#include <err.h>
#include <sys/stat.h>

constexpr int LOG_FORMAT_VERSION = 1;

struct measurement
{
  char *key;
  struct pin pin;
  struct score score;
};

static const char *log_path;
static struct measurement *measurements;
static unsigned measurement_count;

static const char *
result_name (unsigned value)
{
  static const char *const names[] = { "idle",    "declined", "timed",
                                       "unbuilt", "failed",   "differed",
                                       "hung" };
  return value < LENGTH_OF (names) ? names[value] : nullptr;
}

void
log_add (const char *key, struct pin pin, struct score score)
{
  measurements
      = grow_array (measurements, measurement_count, sizeof *measurements);
  measurements[measurement_count++]
      = (struct measurement){ copy_text (key), pin, score };
}

const struct score *
log_find (const char *key, const struct pin *pin, unsigned earlier)
{
  for (unsigned index = 0; index < measurement_count; index++)
    if (strcmp (measurements[index].key, key) == 0
        && pin_equals (&measurements[index].pin, pin) && earlier-- == 0)
      return &measurements[index].score;
  return nullptr;
}

bool
log_has_pin (const struct pin *pin)
{
  for (unsigned index = 0; index < measurement_count; index++)
    if (pin_equals (&measurements[index].pin, pin) && pin->note
        && measurements[index].pin.note
        && strcmp (measurements[index].pin.note, pin->note) == 0)
      return true;
  return false;
}

const struct score *
log_find_reference (const char *key, const char *shape)
{
  for (unsigned index = 0; index < measurement_count; index++)
    if (measurements[index].score.nanoseconds > 0
        && strcmp (measurements[index].key, key) == 0
        && strcmp (measurements[index].pin.shape, shape) == 0)
      return &measurements[index].score;
  return nullptr;
}

static bool
read_score (struct input *input, const yaml_node_t *source,
            struct score *score)
{
  const yaml_node_t *result = input_require (input, source, "result");
  const yaml_node_t *runs
      = result ? input_require (input, source, "runs") : nullptr;
  unsigned value;
  if (!runs || !input_name (input, result, "result", result_name, &value))
    return false;
  score->result = value;
  return input_count (input, runs, "runs", &score->runs)
         && input_require_number (input, source, "seconds", &score->seconds)
         && input_require_number (input, source, "iteration_ns",
                                  &score->nanoseconds)
         && input_require_number (input, source, "speedup", &score->speedup)
         && (score->speedup > 0
             || input_error (input, source, "speedup: it is 0"));
}

static void
read_measurement (struct input *input, const yaml_node_t *source)
{
  static const char *const keys[]
      = { "program", "result",       "runs", "speedup",
          "seconds", "iteration_ns", "pin" };
  const char *key;
  struct score score;
  if (!input_check_keys (input, source, keys, LENGTH_OF (keys))
      || !input_require_text (input, source, "program", &key)
      || !read_score (input, source, &score)
      || !input_require (input, source, "pin"))
    return;
  const yaml_node_t *mapping = input_find (input, source, "pin");
  struct pin pin;
  if (pin_read (input, mapping, &pin))
    input_require (input, mapping, "shape");
  log_add (key, pin, score);
}

static void
read_log (void)
{
  static const char *const keys[] = { "version", "measurements" };
  struct input input;
  const yaml_node_t *root = input_open (&input, log_path, LARGEST_FILE);
  const yaml_node_t *list = nullptr;
  if (root && input_version (&input, root, LOG_FORMAT_VERSION)
      && input_check_keys (&input, root, keys, LENGTH_OF (keys)))
    list = input_find_filled (&input, root, "measurements");
  unsigned length = 0;
  if (list)
    input_list (&input, list, "measurements", &length);
  for (unsigned index = 0; index < length && !input.error; index++)
    read_measurement (&input, input_item (&input, list, index));
  if (input.error)
    errx (EXIT_FAILURE, "trial log %s", input.error);
  input_release (&input);
}

unsigned
log_open (const char *path)
{
  log_path = path;
  struct stat status;
  if (stat (path, &status) == 0 && status.st_size > 0)
    read_log ();
  else
    log_save ();
  return measurement_count;
}

static void
write_measurement (struct writer *writer, const struct measurement *each)
{
  begin_mapping (writer, YAML_FLOW_MAPPING_STYLE);
  write_text_as (writer, "program", each->key);
  write_word_as (writer, "result", result_name (each->score.result));
  write_number_as (writer, "runs", each->score.runs);
  write_number_as (writer, "speedup", each->score.speedup);
  write_number_as (writer, "seconds", each->score.seconds);
  write_number_as (writer, "iteration_ns", each->score.nanoseconds);
  write_word (writer, "pin");
  pin_write (writer, &each->pin, true);
  end_mapping (writer);
}

static bool
fill_log (FILE *file, const void *unused)
{
  (void)unused;
  struct writer writer;
  fputs ("# A trial log.  See dswp-train(1).\n", file);
  output_start (&writer, file);
  begin_mapping (&writer, YAML_BLOCK_MAPPING_STYLE);
  write_number_as (&writer, "version", LOG_FORMAT_VERSION);
  write_word (&writer, "measurements");
  begin_list (&writer, YAML_BLOCK_SEQUENCE_STYLE);
  for (unsigned index = 0; index < measurement_count; index++)
    write_measurement (&writer, &measurements[index]);
  end_list (&writer);
  end_mapping (&writer);
  return output_finish (&writer);
}

void
log_save (void)
{
  if (!replace_file (log_path, fill_log, nullptr, true))
    err (EXIT_FAILURE, "cannot write %s", log_path);
}
