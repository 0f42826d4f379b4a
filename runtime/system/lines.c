/* The system calls are raw, because libc's are cancellation points.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/system/lines.h"
#include <fcntl.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

bool
dswp_lines_open (struct lines *lines, const char *path)
{
  lines->file = syscall (SYS_openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
  lines->next = lines->end = 0;
  return lines->file >= 0;
}

void
dswp_lines_close (struct lines *lines)
{
  if (lines->file >= 0)
    syscall (SYS_close, lines->file);
}

char *
dswp_lines_next (struct lines *lines)
{
  for (int length = 0; lines->file >= 0; lines->next++)
    {
      if (lines->next >= lines->end)
        {
          lines->next = 0;
          lines->end
              = syscall (SYS_read, lines->file, lines->chunk, LINE_SIZE);
          if (lines->end <= 0)
            break;
        }
      lines->line[length] = lines->chunk[lines->next];
      if (lines->line[length] == '\n')
        {
          lines->next++;
          lines->line[length] = '\0';
          return lines->line;
        }
      length += length < LINE_SIZE - 1;
    }
  return nullptr;
}

uint64_t
dswp_field (const char *text, unsigned index, unsigned base)
{
  static const char separators[] = " \t-/", digits[] = "0123456789abcdef";
  while (index--)
    {
      text += strcspn (text, separators);
      text += strspn (text, separators);
    }
  uint64_t number = 0;
  for (const char *digit; (digit = memchr (digits, *text, base)); text++)
    number = number * base + (digit - digits);
  return number;
}

int64_t
dswp_read_field (const char *path, const char *prefix, unsigned index,
                 int64_t fallback)
{
  struct lines lines;
  const char *line;
  dswp_lines_open (&lines, path);
  do
    line = dswp_lines_next (&lines);
  while (line && strncmp (line, prefix, strlen (prefix)) != 0);
  dswp_lines_close (&lines);
  return line ? (int64_t)dswp_field (line, index, 10) : fallback;
}
