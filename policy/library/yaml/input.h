/* Strict reading of a YAML file.  The first fault is recorded, as "FILE:LINE:
   CAUSE".  A node that is absent or at fault reads as zero or as empty, so a
   reader need look for an error only at its end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/support/memory.h"
#include <stdint.h>
#include <yaml.h>

/* In bytes, where the reader sets no limit of its own.  */
constexpr int LARGEST_FILE = 64 << 20;

/* Defines the words for the COUNT values of an enumeration, followed by null.
 */
#define DEFINE_NAMES(table, count, ...)                                       \
  const char *const table[] = { __VA_ARGS__, nullptr };                       \
  static_assert (LENGTH_OF (table) == (count) + 1, "each value needs a name")

/* The caller sets the first two members, and zeroes the rest.  */
struct input
{
  const char *file_name;
  /* What to call with the error as soon as there is one, or null.  */
  void (*on_error) (const char *error);
  yaml_document_t document;
  /* Of all its bytes.  */
  uint64_t digest;
  char *error;
};

struct input_node
{
  struct input *input;
  /* Null if it is absent.  */
  const yaml_node_t *node;
  /* The key that it is under, for messages; and that key's line, from 0.  */
  const char *key;
  size_t key_line;
  /* Its place, if it is in a list.  */
  unsigned index;
};

/* Load the one document of INPUT, which has at most LIMIT bytes, and return
   its root.  It is read from FILE, or else by its name.  */
struct input_node input_load (struct input *input, FILE *file, size_t limit);
/* Release INPUT, and return its error, to be freed, or null.  */
[[nodiscard]] char *input_close (struct input *input);

/* Unless IS_GOOD, record an error AT a node.  Return IS_GOOD.  */
[[gnu::format (printf, 3, 4)]] bool
input_check (struct input_node at, bool is_good, const char *format, ...);

/* The value of KEY in MAPPING.  It may be absent; or is also absent if nothing
   follows the key; or must be there.  */
struct input_node input_find (struct input_node mapping, const char *key);
struct input_node input_find_filled (struct input_node mapping,
                                     const char *key);
struct input_node input_require (struct input_node mapping, const char *key);

/* Check that ROOT has a "version" from 1 to NEWEST.  */
void input_check_version (struct input_node root, unsigned newest);
/* Check that MAPPING has no key but the KEYS, which end with null, and none
   twice.  */
void input_check_keys (struct input_node mapping, const char *const *keys);

unsigned input_length (struct input_node list);
/* It is absent past the end of LIST, and after an error.  */
struct input_node input_item (struct input_node list, unsigned index);

#define FOR_EACH_ITEM(item, list)                                             \
  for (struct input_node (item) = input_item (list, 0); (item).node;          \
       (item) = input_item (list, (item).index + 1))

/* A text lasts as long as its input.  */
const char *input_text (struct input_node scalar);
/* A finite number: of either sign, not negative, and also whole.  */
double input_signed (struct input_node scalar);
double input_number (struct input_node scalar);
unsigned input_count (struct input_node scalar);
bool input_truth (struct input_node scalar);
/* The place of SCALAR among the NAMES, which end with null.  */
unsigned input_name (struct input_node scalar, const char *const *names);
