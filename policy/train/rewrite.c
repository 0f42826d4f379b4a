/* The trainer signs each part that it writes with a digest of its text:

       - loop: "prog.c:11:10"  # trained 5d41402a
         block: 512

   A part that still reads just so is replaced.  All other lines are the
   user's, and stay; those that cannot, such as weights, become comments.
   libyaml would drop comments, so the lines are spliced as text, and the
   result is read back.  A layout that defeats this is written anew, below its
   old text as a comment.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/rewrite.h"
#include "policy/library/support/digest.h"
#include "policy/library/support/files.h"
#include "policy/library/yaml/input.h"
#include "policy/train/run/log.h"
#include <err.h>
#include <errno.h>
#include <iconv.h>
#include <sys/param.h>

#define SIGNATURE "  # trained "
#define HEADING                                                               \
  "# A dswp policy, for -fplugin-arg-dswp-policy.  See dswp-train(1).\n"

static const char byte_order_mark[] = "\xef\xbb\xbf";

enum fate
{
  FATE_KEPT,
  FATE_DROPPED,
  FATE_COMMENTED
};

struct line
{
  /* With its line break.  */
  const char *text;
  int length;
  enum fate fate;
};

/* The file as it is.  */
struct original
{
  char *text;
  struct line *lines;
  unsigned line_count;
  /* Its learned values, and the user's pins.  */
  struct policy policy;
  /* The lines before which new values and new pins go.  */
  unsigned values_line;
  unsigned pins_line;
  /* The column of its list of pins, or -1 if that is to be written anew.  */
  int pins_column;
};

/* TEXT, which is freed, with its signature.  */
static char *
sign (char *text)
{
  const int head = strcspn (text, "\n");
  char *result = format_text ("%.*s" SIGNATURE "%08x%s", head, text,
                              (unsigned)digest_text (0, text), text + head);
  free (text);
  return result;
}

/* The file at PATH as UTF-8, or an empty text if there is none.  */
static char *
read_text (const char *path)
{
  size_t length;
  char *bytes = read_file (path, &length);
  if (!bytes && errno != ENOENT)
    err (EXIT_FAILURE, "cannot read %s", path);
  if (!bytes || strlen (bytes) == length)
    return bytes ? bytes : copy_text ("");
  size_t room = 2 * length;
  char *text = allocate_array (room, 1), *from = bytes, *to = text;
  iconv_t decoder = iconv_open ("UTF-8", "UTF-16");
  if ((intptr_t)decoder == -1 || iconv (decoder, &from, &length, &to, &room)
      || to != text + strlen (text))
    errx (EXIT_FAILURE, "will not replace %s: it is not text", path);
  iconv_close (decoder);
  free (bytes);
  return text;
}

/* Give OLD its lines, and return whether any is more than a comment.  */
static bool
split_lines (struct original *old)
{
  const char *text = old->text;
  if (strncmp (text, byte_order_mark, strlen (byte_order_mark)) == 0)
    text += strlen (byte_order_mark);
  bool has_content = false;
  for (int length; *text; text += length)
    {
      has_content |= !strchr ("#\r\n", text[strspn (text, " \t")]);
      length = strcspn (text, "\r\n");
      length += text[length] == '\r';
      length += text[length] == '\n';
      APPEND (old->lines, old->line_count,
              (struct line){ text, length, FATE_KEPT });
    }
  return has_content;
}

static struct input_node
load_text (struct input *input, char *text)
{
  FILE *file = fmemopen (text, strlen (text), "r");
  if (!file)
    abort ();
  const struct input_node root = input_load (input, file, LARGEST_FILE);
  fclose (file);
  return root;
}

static void
set_fates (struct original *old, size_t first, size_t end, enum fate fate)
{
  for (size_t line = first; line < MIN (end, old->line_count); line++)
    old->lines[line].fate = fate;
}

/* Drop the lines from FIRST on if they read as PART, which is freed, but for
   their indentation.  Return whether they do.  */
static bool
drop_part (struct original *old, unsigned first, char *part)
{
  unsigned line = first;
  const char *rest = part;
  for (; *rest && line < old->line_count; line++)
    {
      const char *text = old->lines[line].text;
      text += strspn (text, " ");
      rest += strspn (rest, " ");
      const size_t length = strcspn (text, "\r\n");
      if (strncmp (text, rest, length) != 0 || rest[length] != '\n')
        break;
      rest += length + 1;
    }
  const bool is_same = !*rest;
  if (is_same)
    set_fates (old, first, line, FATE_DROPPED);
  free (part);
  return is_same;
}

/* The line after the last one of NODE.  The end of a block collection is
   marked only where the next thing starts.  */
static size_t
line_after (struct input_node at)
{
  const yaml_node_t *node = at.node;
  const int last
      = node->type == YAML_MAPPING_NODE
                && node->data.mapping.style == YAML_BLOCK_MAPPING_STYLE
            ? node->data.mapping.pairs.top[-1].value
        : node->type == YAML_SEQUENCE_NODE
                && node->data.sequence.style == YAML_BLOCK_SEQUENCE_STYLE
            ? node->data.sequence.items.top[-1]
            : 0;
  at.node = yaml_document_get_node (&at.input->document, last);
  return last ? line_after (at)
              : node->end_mark.line + (node->end_mark.column > 0);
}

/* Give the lines of PART this FATE, and return the line after them; or if it
   is absent, OTHERWISE.  */
static unsigned
settle_part (struct original *old, struct input_node part, enum fate fate,
             unsigned otherwise)
{
  if (!part.node)
    return otherwise;
  set_fates (old, part.key_line, line_after (part), fate);
  return MIN (line_after (part), old->line_count);
}

/* Find where the parts of the mapping ROOT are, and settle their fates.  */
static void
find_parts (struct original *old, struct input_node root)
{
  const struct input_node pins = input_find (root, "pins");
  const bool is_block
      = pins.node && pins.node->type == YAML_SEQUENCE_NODE
        && pins.node->data.sequence.style == YAML_BLOCK_SEQUENCE_STYLE;
  unsigned line
      = settle_part (old, input_find (root, "version"), FATE_KEPT, 0);
  line = settle_part (old, input_find (root, "table"), FATE_COMMENTED, line);
  old->values_line
      = settle_part (old, input_find (root, "weights"), FATE_COMMENTED, line);
  old->pins_line = settle_part (
      old, pins, is_block ? FATE_KEPT : FATE_COMMENTED, old->values_line);
  old->pins_column = is_block ? (int)pins.node->start_mark.column : -1;
  if (pins.node && !is_block)
    {
      drop_part (old, pins.key_line, copy_text ("pins: []\n"));
      drop_part (old, pins.key_line, copy_text ("pins:\n"));
    }
}

/* Whether PIN is one that a trainer without signatures wrote: a plan from its
   log, or what it gave to a loop that had none.  */
static bool
looks_trained (const struct pin *pin)
{
  struct pin planless
      = { .loop = pin->loop, .shape = pin->shape, .analysis = ANALYSIS_OPEN };
  if (pin->pipeline == ANSWER_NO)
    planless.pipeline = planless.prefetch = ANSWER_NO;
  return pin->shape
         && (pin->note ? log_has_pin (pin) : pin_equals (pin, &planless));
}

/* Drop the parts that the trainer wrote.  */
static void
drop_own_parts (struct original *old)
{
  struct policy all = old->policy;
  const bool is_unsigned = strncmp (old->text, HEADING, strlen (HEADING)) == 0
                           && !strstr (old->text, SIGNATURE);
  for (unsigned line = 0; line < old->line_count; line++)
    if (strncmp (old->lines[line].text, "weights:", strlen ("weights:")) == 0)
      drop_part (old, line, sign (policy_values_text (&all)));
  old->policy = policy_combine (&all, nullptr);
  FOR_EACH (pin, all.pins, all.pin_count)
    {
      char *text = policy_pin_text (pin);
      if (!drop_part (old, pin->line - 1,
                      is_unsigned && looks_trained (pin) ? text : sign (text)))
        APPEND (old->policy.pins, old->policy.pin_count, pin_copy (pin));
    }
  policy_clear (&all);
}

static struct original
read_original (const char *path)
{
  struct original old = { .text = read_text (path) };
  if (!split_lines (&old))
    {
      append_text (&old.text, "%sversion: 1\n", *old.text ? "\n" : HEADING);
      old.line_count = 0;
      split_lines (&old);
    }
  struct input input = { .file_name = path };
  const struct input_node root = load_text (&input, old.text);
  old.policy = policy_load (root);
  if (!input.error)
    find_parts (&old, root);
  if (input_close (&input))
    errx (EXIT_FAILURE, "will not replace policy %s", input.error);
  drop_own_parts (&old);
  return old;
}

static void
release_original (struct original *old)
{
  policy_clear (&old->policy);
  free (old->lines);
  free (old->text);
}

struct policy
with_user_pins (const struct policy *values, const char *path)
{
  struct original old = read_original (path);
  const struct policy policy = policy_combine (values, &old.policy);
  release_original (&old);
  return policy;
}

/* Write TEXT, which is freed, from COLUMN on.  */
static void
put_part (FILE *file, char *text, int column)
{
  for (char *rest = text, *line; (line = strsep (&rest, "\n")) && *line;)
    fprintf (file, "%*s%s\n", MAX (column, 0), "", line);
  free (text);
}

static void
put_line (FILE *file, const struct line *line)
{
  if (line->fate != FATE_DROPPED)
    fprintf (file, "%s%.*s%s", line->fate == FATE_COMMENTED ? "# " : "",
             line->length, line->text,
             strchr ("\r\n", line->text[line->length - 1]) ? "" : "\n");
}

/* Write those pins of WANTED that OLD lacks.  The user's come first.  */
static void
put_pins (FILE *file, const struct original *old, const struct policy *wanted)
{
  const unsigned users = old->policy.pin_count;
  if (old->pins_column < 0)
    fputs (wanted->pin_count ? "pins:\n" : "pins: []\n", file);
  for (unsigned index = old->pins_column < 0 ? 0 : users;
       index < wanted->pin_count; index++)
    {
      char *text = policy_pin_text (&wanted->pins[index]);
      put_part (file, index < users ? text : sign (text), old->pins_column);
    }
}

/* The lines of OLD with the parts of WANTED, if that text means WANTED; or
   else null.  If IS_ANEW, a version goes before them.  */
static char *
splice_parts (const struct original *old, const struct policy *wanted,
              bool is_anew)
{
  char *text;
  FILE *file = open_text (&text);
  for (unsigned line = 1; line <= old->line_count; line++)
    {
      put_line (file, &old->lines[line - 1]);
      if (line == old->values_line)
        {
          fputs (is_anew ? "version: 1\n" : "", file);
          put_part (file, sign (policy_values_text (wanted)), 0);
        }
      if (line == old->pins_line)
        put_pins (file, old, wanted);
    }
  fclose (file);

  struct input input = { .file_name = "" };
  struct policy written = policy_load (load_text (&input, text));
  SCOPED char *error = input_close (&input), *meant = policy_text (wanted);
  SCOPED char *means = error ? nullptr : policy_text (&written);
  policy_clear (&written);
  if (texts_equal (meant, means))
    return text;
  free (text);
  return nullptr;
}

unsigned
rewrite_policy (const char *path, const struct policy *trained)
{
  struct original old = read_original (path);
  const unsigned users = old.policy.pin_count;
  struct policy wanted = policy_combine (trained, &old.policy);
  /* The user may have added a pin during training.  */
  FOR_EACH (pin, trained->pins, trained->pin_count)
    if (!policy_find_pin (&old.policy, pin->loop, nullptr)
        && !policy_find_pin (&old.policy, pin->loop, pin->shape))
      APPEND (wanted.pins, wanted.pin_count, pin_copy (pin));
  char *text = splice_parts (&old, &wanted, false);
  if (!text)
    {
      set_fates (&old, 0, old.line_count, FATE_COMMENTED);
      old.values_line = old.pins_line = old.line_count;
      old.pins_column = -1;
      text = splice_parts (&old, &wanted, true);
    }
  if (!text)
    errx (EXIT_FAILURE, "will not replace %s: its text cannot be kept", path);
  if (!replace_file (path, text, strlen (text), true))
    err (EXIT_FAILURE, "cannot write %s", path);
  free (text);
  policy_clear (&wanted);
  release_original (&old);
  return users;
}
