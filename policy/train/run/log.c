/* The file is replaced after each trial, so a kill leaves it whole.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/run/log.h"
#include "policy/library/support/files.h"
#include "policy/library/yaml/input.h"
#include "policy/library/yaml/output.h"
#include "policy/library/yaml/record.h"
#include <err.h>
#include <sys/stat.h>

constexpr int LOG_FORMAT_VERSION = 1;

struct measurement
{
  char *program;
  struct pin pin;
  struct score score;
};

static DEFINE_NAMES (result_names, RESULT_HUNG + 1, "idle", "declined",
                     "timed", "unbuilt", "failed", "differed", "hung");

static const struct field measurement_fields[] = {
  { MEMBER (measurement, program), FIELD_TEXT, true },
  { MEMBER_AS (measurement, score.result, "result"), FIELD_NAME, true,
    result_names },
  { MEMBER_AS (measurement, score.runs, "runs"), FIELD_COUNT, true },
  { MEMBER_AS (measurement, score.speedup, "speedup"), FIELD_NUMBER, true },
  { MEMBER_AS (measurement, score.seconds, "seconds"), FIELD_NUMBER, true },
  { MEMBER_AS (measurement, score.nanoseconds, "iteration_ns"), FIELD_NUMBER,
    true },
  { MEMBER (measurement, pin), FIELD_OTHER, true },
};
static const struct record measurement_record = RECORD_OF (measurement);

static const char *log_path;
static struct measurement *measurements;
static unsigned measurement_count;

void
log_add (const char *key, struct pin pin, struct score score)
{
  APPEND (measurements, measurement_count,
          (struct measurement){ copy_text (key), pin, score });
}

const struct score *
log_find (const char *key, const struct pin *pin, unsigned earlier)
{
  FOR_EACH (each, measurements, measurement_count)
    if (texts_equal (each->program, key) && pin_equals (&each->pin, pin)
        && earlier-- == 0)
      return &each->score;
  return nullptr;
}

bool
log_has_pin (const struct pin *pin)
{
  FOR_EACH (each, measurements, measurement_count)
    if (pin_equals (&each->pin, pin)
        && texts_equal (each->pin.note, pin->note))
      return true;
  return false;
}

struct score
log_reference (const char *key, const char *shape)
{
  FOR_EACH (each, measurements, measurement_count)
    if (each->score.nanoseconds > 0 && texts_equal (each->program, key)
        && texts_equal (each->pin.shape, shape))
      return each->score;
  return (struct score){};
}

static void
read_log (void)
{
  static const char *const keys[] = { "version", "measurements", nullptr };
  struct input input = { .file_name = log_path };
  const struct input_node root = input_load (&input, nullptr, LARGEST_FILE);
  input_check_version (root, LOG_FORMAT_VERSION);
  input_check_keys (root, keys);
  FOR_EACH_ITEM (item, input_find_filled (root, "measurements"))
    {
      struct measurement each;
      record_read (item, &measurement_record, &each);
      input_check (item, each.score.speedup > 0, "speedup: it is 0");
      log_add (each.program, pin_read (input_find (item, "pin")), each.score);
      input_require (input_find (item, "pin"), "shape");
    }
  if (input_close (&input))
    errx (EXIT_FAILURE, "trial log %s", input.error);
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

void
log_save (void)
{
  const struct output_node root = output_start (BLOCK_MAPPING);
  output_number (root, "version", LOG_FORMAT_VERSION);
  auto list = output_collection (root, "measurements", BLOCK_LIST);
  FOR_EACH (each, measurements, measurement_count)
    {
      auto item = output_collection (list, nullptr, FLOW_MAPPING);
      record_write (item, &measurement_record, each);
      pin_write (output_collection (item, "pin", FLOW_MAPPING), &each->pin);
    }
  SCOPED char *document = output_finish (root);
  SCOPED char *text
      = format_text ("# A trial log.  See dswp-train(1).\n%s", document);
  if (!replace_file (log_path, text, strlen (text), true))
    err (EXIT_FAILURE, "cannot write %s", log_path);
}
