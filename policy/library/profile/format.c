/* The keys of the records that describe a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/profile/format.h"
#include "policy/library/yaml/input.h"
#include "policy/library/yaml/output.h"
#include <inttypes.h>
#include <sys/stat.h>

static DEFINE_NAMES (point_kind_names, POINT_KIND_COUNT, "function", "loop",
                     "call", "statement", "state", "exit", "variable");

static const struct field source_file_fields[] = {
  { MEMBER (source_file, path), FIELD_TEXT },
  { MEMBER (source_file, digest), FIELD_TEXT },
};
const struct record source_file_record = RECORD_OF (source_file, "", "");

static const struct field point_fields[] = {
  { MEMBER (point, kind), FIELD_NAME, false, point_kind_names },
  { MEMBER (point, parent), FIELD_COUNT },
  { MEMBER (point, file), FIELD_COUNT },
  { MEMBER (point, line), FIELD_COUNT },
  { MEMBER (point, column), FIELD_COUNT },
  { MEMBER (point, cycles), FIELD_NUMBER },
  { MEMBER (point, text), FIELD_TEXT },
  { MEMBER (point, object), FIELD_TEXT },
  { MEMBER (point, update), FIELD_TEXT },
  { MEMBER (point, is_fixed), FIELD_TRUTH },
};
const struct record point_record = RECORD_OF (
    point, .kind = POINT_STATEMENT, .text = "", .object = "", .update = "");

static const struct field flow_fields[] = {
  { MEMBER (flow, from), FIELD_COUNT },
  { MEMBER (flow, to), FIELD_COUNT },
  { MEMBER (flow, is_carried), FIELD_TRUTH },
};
const struct record flow_record = RECORD_OF (flow);

static const struct field loop_status_fields[] = {
  { MEMBER (loop_status, point), FIELD_COUNT },
  { MEMBER (loop_status, is_pipelined), FIELD_TRUTH },
  { MEMBER (loop_status, is_vouched_for), FIELD_TRUTH },
  { MEMBER (loop_status, is_enclosed), FIELD_TRUTH },
  { MEMBER (loop_status, remark), FIELD_TEXT },
  { MEMBER (loop_status, takes_pragma), FIELD_TRUTH },
  { MEMBER (loop_status, gains_by_pragma), FIELD_TRUTH },
  { MEMBER (loop_status, obstacle), FIELD_TEXT },
};
const struct record loop_status_record
    = RECORD_OF (loop_status, .remark = "", .obstacle = "");

static const struct field treatment_fields[] = {
  { MEMBER (treatment, loop), FIELD_COUNT },
  { MEMBER (treatment, object), FIELD_TEXT },
  { MEMBER (treatment, is_kept), FIELD_TRUTH },
  { MEMBER (treatment, is_private), FIELD_TRUTH },
  { MEMBER (treatment, is_named), FIELD_TRUTH },
  { MEMBER (treatment, can_be_named), FIELD_TRUTH },
  { MEMBER (treatment, is_static), FIELD_TRUTH },
  { MEMBER (treatment, text), FIELD_TEXT },
  { MEMBER (treatment, file), FIELD_COUNT },
  { MEMBER (treatment, line), FIELD_COUNT },
};
const struct record treatment_record
    = RECORD_OF (treatment, .object = "", .text = "");

char *
describe_function (const struct record_list *lists, unsigned count)
{
  const struct output_node root = output_start (FLOW_MAPPING);
  FOR_EACH (list, lists, count)
    record_write_list (root, list->key, list->record, list->elements,
                       list->count);
  SCOPED char *mapping = output_finish (root);
  char digest[DIGEST_SIZE];
  digest_file (fmemopen (mapping, strlen (mapping), "r"), digest);
  return format_text ("- {function: \"%s\", %s", digest, mapping + 1);
}

FILE *
open_regular_file (const char *path)
{
  struct stat status;
  return stat (path, &status) == 0 && S_ISREG (status.st_mode)
             ? fopen (path, "r")
             : nullptr;
}

/* The hash is FNV-1a.  */
void
digest_file (FILE *file, char digest[DIGEST_SIZE])
{
  const uint64_t prime = 0x100000001b3;
  uint64_t hash = 0xcbf29ce484222325;
  *digest = '\0';
  if (!file)
    return;
  for (int byte; (byte = getc_unlocked (file)) != EOF;)
    hash = (hash ^ (unsigned)byte) * prime;
  fclose (file);
  snprintf (digest, DIGEST_SIZE, "%016" PRIx64, hash);
}
