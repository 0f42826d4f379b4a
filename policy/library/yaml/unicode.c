/* Making text valid UTF-8, with iconv as the judge.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/yaml/unicode.h"
#include "policy/library/support/memory.h"
#include <iconv.h>
#include <stdint.h>

constexpr int LAST_ASCII = 0x7f;
/* iconv also decodes numbers beyond this.  */
constexpr int LAST_CODE_POINT = 0x10ffff;
constexpr int ESCAPE_SIZE = sizeof "\\xff";

/* The bytes in the character that TEXT begins with, or 0 if it is invalid.  */
static size_t
character_length (const char *text)
{
  if ((unsigned char)*text <= LAST_ASCII)
    return 1;
  iconv_t decoder = iconv_open ("WCHAR_T", "UTF-8");
  if ((intptr_t)decoder == -1)
    return 0;
  wchar_t character = 0;
  char *input = (char *)text;
  char *output = (char *)&character;
  size_t input_left = strlen (text);
  size_t output_left = sizeof character;
  iconv (decoder, &input, &input_left, &output, &output_left);
  iconv_close (decoder);
  return character <= LAST_CODE_POINT ? input - text : 0;
}

char *
copy_as_utf8 (const char *text)
{
  char *const copy = allocate_array (strlen (text), ESCAPE_SIZE);
  for (char *end = copy; *text;)
    {
      const size_t length = character_length (text);
      if (length)
        end = mempcpy (end, text, length);
      else
        end += snprintf (end, ESCAPE_SIZE, "\\x%02x", (unsigned char)*text);
      text += length ? length : 1;
    }
  return copy;
}
