/* Strict reading of a YAML file.  A function that returns false or null has
   recorded why, as "FILE:LINE: CAUSE", and reading must stop there.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/text/names.h"
#include <stdint.h>
#include <yaml.h>

/* In bytes, where the reader sets no limit of its own.  */
constexpr int LARGEST_FILE = 64 << 20;

struct input
{
  const char *file_name;
  yaml_document_t document;
  /* Of all its bytes.  */
  uint64_t digest;
  /* The error, to be freed by whoever reports it, or null.  */
  char *error;
  size_t error_length;
};

/* Load the one document in FILE, and return its root.  INPUT is to be
   released in any case.  */
const yaml_node_t *input_load (struct input *input, FILE *file,
                               const char *file_name);
/* Likewise for a file of at most LIMIT bytes, open or at PATH.  */
const yaml_node_t *input_load_within (struct input *input, FILE *file,
                                      const char *file_name, size_t limit);
const yaml_node_t *input_open (struct input *input, const char *path,
                               size_t limit);
void input_release (struct input *input);

/* Record an error at NODE, and return false.  */
bool input_error (struct input *input, const yaml_node_t *node,
                  const char *format, ...)
    __attribute__ ((format (printf, 3, 4)));

/* The value of KEY in NODE, if that is a mapping and has it.  Otherwise null,
   which is no error.  */
const yaml_node_t *input_find (struct input *input, const yaml_node_t *node,
                               const char *key);

/* Likewise, but also null if nothing follows the key.  */
const yaml_node_t *input_find_filled (struct input *input,
                                      const yaml_node_t *node,
                                      const char *key);
/* Likewise, but a missing key is an error.  */
const yaml_node_t *input_require (struct input *input, const yaml_node_t *node,
                                  const char *key);
bool input_require_text (struct input *input, const yaml_node_t *node,
                         const char *key, const char **text);
bool input_require_number (struct input *input, const yaml_node_t *node,
                           const char *key, double *number);

/* Check that ROOT has a "version" from 1 to NEWEST.  */
bool input_version (struct input *input, const yaml_node_t *root,
                    unsigned newest);

/* Check that NODE is a mapping with no key but the COUNT KEYS, and none
   twice.  */
bool input_check_keys (struct input *input, const yaml_node_t *node,
                       const char *const *keys, unsigned count);

/* Below, KEY is what messages call NODE.  */

bool input_list (struct input *input, const yaml_node_t *node, const char *key,
                 unsigned *length);
const yaml_node_t *input_item (struct input *input, const yaml_node_t *list,
                               unsigned index);

/* TEXT lasts as long as INPUT.  */
bool input_text (struct input *input, const yaml_node_t *node, const char *key,
                 const char **text);
/* A whole number, and a finite one.  Neither is negative.  */
bool input_count (struct input *input, const yaml_node_t *node,
                  const char *key, unsigned *count);
bool input_number (struct input *input, const yaml_node_t *node,
                   const char *key, double *number);
/* A finite number of either sign.  */
bool input_signed (struct input *input, const yaml_node_t *node,
                   const char *key, double *number);
bool input_truth (struct input *input, const yaml_node_t *node,
                  const char *key, bool *truth);
/* The VALUE that NAME_OF gives this name.  */
bool input_name (struct input *input, const yaml_node_t *node, const char *key,
                 namer *name_of, unsigned *value);
