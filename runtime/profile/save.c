/* Writing the profile at exit.  A run is added to those that the file holds:
   under a lock, the whole is written anew and renamed into place.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/profile/thread.h"
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static char path[2 * PATH_MAX];
/* The program, and when it was built, as numbers.  */
static uint32_t program_hash;
static struct timespec built;

/* Part of a file.  */
struct contents
{
  const char *text;
  size_t size;
};

void
dswp_prepare_to_save (void)
{
  const int saved_errno = errno;
  const char *name = secure_getenv ("DSWP_PROFILE");
  char buffer[PATH_MAX] = "";
  if (!name || !*name)
    name = "dswp.profile";
  const bool is_relative = *name != '/' && getcwd (buffer, sizeof buffer);
  snprintf (path, sizeof path, "%s%s%s", is_relative ? buffer : "",
            is_relative ? "/" : "", name);

  static const char self[] = "/proc/self/exe";
  const uint32_t factor = 16777619;
  for (ssize_t length = readlink (self, buffer, sizeof buffer); length > 0;)
    program_hash = (program_hash ^ (unsigned char)buffer[--length]) * factor;
  struct stat status;
  if (stat (self, &status) == 0)
    built = status.st_mtim;
  errno = saved_errno;
}

/* A function's text begins "- {function: ID,".  */
static struct contents
opening_of (const struct description *function)
{
  return (struct contents){ function->text,
                            strcspn (function->text, ",") + 1 };
}

static void
write_counters (FILE *file, const struct thread *thread)
{
  const struct description *last = dswp_descriptions ();
  for (uint32_t point = 0; last && point < last->first + last->count; point++)
    {
      const struct counters counters = thread->counters[point];
      if (counters.entries || counters.ticks || counters.active)
        fprintf (file,
                 "  - [%" PRIu32 ", %" PRIu64 ", %" PRIu64 ", %" PRIu64
                 ", %" PRIu64 "]\n",
                 point, counters.entries, counters.iterations,
                 counters.ticks + (counters.active ? thread->ticks : 0),
                 counters.span);
    }
}

static void
write_facts (FILE *file, const struct thread *thread)
{
  const unsigned count
      = atomic_load_explicit (&thread->fact_count, memory_order_acquire);
  for (const struct fact *fact = thread->facts; fact < thread->facts + count;
       fact++)
    if (fact->count)
      {
        const struct fact_key *key = &fact->key;
        fprintf (file,
                 "  - [%" PRIu32 ", %" PRIu32 ", %" PRIu32 ", %" PRIu32
                 ", %" PRIu32 ", %" PRIu32 ", %" PRIu32 ", %" PRIu32
                 ", %" PRIu64 ", %" PRIu64 "]\n",
                 key->from, key->to, key->region, key->from_child,
                 key->to_child, key->variable, key->relation, key->is_carried,
                 fact->count, fact->iterations);
      }
}

static void
write_rows (FILE *file, const char *key,
            void (*write) (FILE *, const struct thread *))
{
  fprintf (file, "  %s:\n", key);
  for (const struct thread *thread = dswp_threads (); thread;
       thread = thread->next)
    write (file, thread);
}

static void
write_run (FILE *file)
{
  bool is_cut_short = false, is_coarse = false;
  for (const struct thread *thread = dswp_threads (); thread;
       thread = thread->next)
    {
      is_cut_short |= thread->is_cut_short;
      is_coarse |= thread->is_coarse;
    }
  fprintf (file, "- program: %" PRIu32 "\n  built: \"%jd.%09ld\"\n",
           program_hash, (intmax_t)built.tv_sec, built.tv_nsec);
  fprintf (file, "  cut_short: %s\n  coarse: %s\n",
           is_cut_short ? "true" : "false", is_coarse ? "true" : "false");
  write_rows (file, "tallies", write_counters);
  write_rows (file, "facts", write_facts);
}

/* Write OLD, which lacks its tail, and this run.  Other threads may still be
   adding functions, so those come after the rows that name them.  */
static bool
write_profile (FILE *file, struct contents old)
{
  if (!file)
    return false;
  fwrite (old.text, 1, old.size, file);
  write_run (file);
  const struct description *const all = dswp_descriptions ();
  fputs ("  functions:\n", file);
  for (const struct description *each = all; each; each = each->next)
    fprintf (file, "  %.*s first: %" PRIu32 "}\n", (int)opening_of (each).size,
             each->text, each->first);
  for (const struct description *each = all; each; each = each->next)
    {
      const struct contents opening = opening_of (each);
      if (!memmem (old.text, old.size, opening.text, opening.size))
        fputs (each->text, file);
    }
  fputs (DSWP_PROFILE_TAIL, file);
  const bool is_written = !ferror (file);
  return fclose (file) == 0 && is_written;
}

/* Open and lock the file at PATH, which another process may be replacing.  */
static int
lock_profile (struct stat *status)
{
  for (;;)
    {
      const int file = open (path, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
      struct stat named;
      while (file >= 0 && flock (file, LOCK_EX) != 0 && errno == EINTR)
        continue;
      if (file < 0 || fstat (file, status) != 0)
        return -1;
      if (stat (path, &named) == 0 && named.st_ino == status->st_ino)
        return file;
      close (file);
    }
}

/* If the SIZE bytes of FILE are a whole profile, set OLD to all but its tail.
 */
static bool
read_old (int file, size_t size, struct contents *old)
{
  const size_t head = strlen (DSWP_PROFILE_HEAD);
  const size_t tail = strlen (DSWP_PROFILE_TAIL);
  const char *text = mmap (nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
  if (text == MAP_FAILED || size < head + tail
      || memcmp (text, DSWP_PROFILE_HEAD, head) != 0
      || memcmp (text + size - tail, DSWP_PROFILE_TAIL, tail) != 0)
    return false;
  *old = (struct contents){ text, size - tail };
  return true;
}

/* Add this run to FILE, which is locked and has STATUS.  */
static bool
add_run (int file, const struct stat *status)
{
  struct contents old = { DSWP_PROFILE_HEAD, strlen (DSWP_PROFILE_HEAD) };
  if (!S_ISREG (status->st_mode))
    return write_profile (fopen (path, "we"), old);
  char target[PATH_MAX], draft[PATH_MAX + sizeof ".2147483647"];
  if (!realpath (path, target))
    return false;
  snprintf (draft, sizeof draft, "%s.%d", target, getpid ());
  const bool is_foreign
      = status->st_size && !read_old (file, status->st_size, &old);
  if (!write_profile (fopen (draft, "we"), old))
    {
      const int cause = errno;
      unlink (draft);
      errno = cause;
      return false;
    }
  if (is_foreign)
    fprintf (stderr, "dswp: %s is not a whole profile; this run is in %s\n",
             path, draft);
  return is_foreign || rename (draft, target) == 0;
}

/* The low priority makes this run after the program's own destructors.  */
[[gnu::destructor (101)]] static void
save_profile (void)
{
  if (!*path)
    return;
  struct thread *own = dswp_thread;
  dswp_thread = nullptr;
  if (own)
    {
      /* A signal handler may have jumped out of a hook.  */
      own->is_cut_short |= own->is_busy;
      dswp_leave (own, 0);
    }
  struct stat status;
  errno = ENOMEM;
  const int file = dswp_threads () ? lock_profile (&status) : -1;
  if (file < 0 || !add_run (file, &status))
    fprintf (stderr, "dswp: cannot write %s: %s\n", path, strerror (errno));
  if (file >= 0)
    close (file);
}
