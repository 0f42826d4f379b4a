/* A hash that is the same on every host and in every release, since policies
   and logs store it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>
#include <stdint.h>

/* DIGEST, which starts as 0, with a NUMBER, a TEXT or COUNT BYTES added.  */
uint64_t digest_number (uint64_t digest, uint64_t number);
uint64_t digest_text (uint64_t digest, const char *text);
uint64_t digest_bytes (uint64_t digest, const void *bytes, size_t count);
