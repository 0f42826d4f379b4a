/* Inspecting our own process.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/system/process.h"
#include "runtime/system/atomics.h"
#include "runtime/system/lines.h"
#include "runtime/system/resources.h"
#include "runtime/system/settings.h"
#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/param.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unwind.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

/* Nothing but the first stack lies this near its top, if it may grow so far.
 */
constexpr size_t FIRST_STACK_REACH = 1 << 30;

/* Relaxed: a thread that a filter binds has counted it, or was created by one
   that has; and the team's lease orders it for the others.  */
static atomic_int filters;

bool
dswp_is_filtered (void)
{
  return load_relaxed (&filters);
}

void
dswp_count_filter (int change)
{
  add_relaxed (&filters, change);
}

/* What a filter forbids cannot be read.  One that the first process has too is
   a container's, and is made for any program.  Looking takes only the system
   calls with which the program was loaded.  */
void
dswp_look_for_filter (void)
{
  static const char key[] = "Seccomp_filters:";
  if (dswp_is_filtered () || dswp_settings ()->trusts_filter)
    return;
  const int64_t ours
      = dswp_read_field ("/proc/thread-self/status", key, 1, -1);
  if (ours < 0 ? prctl (PR_GET_SECCOMP, 0, 0, 0, 0) > 0
               : ours && ours > dswp_read_field ("/proc/1/status", key, 1, 0))
    dswp_count_filter (1);
}

/* The start of the mapping that holds ADDRESS or is of INODE, unless those are
   0.  It is UINTPTR_MAX if there is none, and 0 if that cannot be told.  */
static uintptr_t
find_mapping (uintptr_t address, ino_t inode)
{
  struct lines maps;
  uintptr_t found
      = dswp_lines_open (&maps, "/proc/self/maps") ? UINTPTR_MAX : 0;
  /* A line reads "START-END ACCESS OFFSET MAJOR:MINOR INODE NAME".  */
  for (const char *line;
       found == UINTPTR_MAX && (line = dswp_lines_next (&maps));)
    if (inode ? dswp_field (strchrnul (line, ':'), 1, 10) == inode
              : address < dswp_field (line, 1, 16))
      found = dswp_field (line, 0, 16);
  dswp_lines_close (&maps);
  return found;
}

/* The device is not compared, since some file systems show another here.  */
bool
dswp_may_be_mapped (ino_t inode)
{
  return find_mapping (UINTPTR_MAX, inode) != UINTPTR_MAX;
}

/* The caller may be on the first stack, on its thread's own, or on that of a
   coroutine.  The thread's number does not tell: a fork keeps the stack.  */
size_t
dswp_caller_stack_size (void)
{
  static thread_local void *own_start;
  static thread_local size_t own_size;
  const uintptr_t here = (uintptr_t)__builtin_frame_address (0);
  if (here - (uintptr_t)own_start < own_size)
    return own_size;
  /* The kernel puts the program's name at the top of the first stack.  */
  const size_t limit = dswp_soft_limit (RLIMIT_STACK);
  if (getauxval (AT_EXECFN) - here < MIN (limit, FIRST_STACK_REACH))
    return limit;

  pthread_attr_t attributes;
  if (!own_size && pthread_getattr_np (pthread_self (), &attributes) == 0)
    {
      pthread_attr_getstack (&attributes, &own_start, &own_size);
      pthread_attr_destroy (&attributes);
    }
  const uintptr_t start = find_mapping (here, 0);
  return here - (uintptr_t)own_start < own_size ? own_size
         : start && start < here                ? here - start
                                                : SIZE_MAX;
}

static _Unwind_Reason_Code
find_signal_frame (struct _Unwind_Context *frame, void *is_found)
{
  _Unwind_GetIPInfo (frame, is_found);
  return *(int *)is_found ? _URC_NORMAL_STOP : _URC_NO_REASON;
}

/* A signal is blocked while its handler runs, and still has that handler;
   unless its flags say otherwise, when only the stack can tell.  */
bool
dswp_maybe_in_signal_handler (void)
{
  sigset_t blocked;
  bool may_hide = false;
  pthread_sigmask (SIG_BLOCK, nullptr, &blocked);
  for (int number = 1; number < NSIG; number++)
    {
      struct sigaction action;
      if (sigaction (number, nullptr, &action) != 0
          || action.sa_handler == SIG_IGN)
        continue;
      if (action.sa_handler != SIG_DFL && sigismember (&blocked, number) == 1)
        return true;
      may_hide |= action.sa_flags & (SA_NODEFER | SA_RESETHAND);
    }
  int is_found = false;
  if (may_hide)
    _Unwind_Backtrace (find_signal_frame, &is_found);
  return is_found;
}

bool
dswp_traps_are_enabled (void)
{
#ifdef __SSE__
  /* fegetexcept asks only the x87 unit.  */
  if (_MM_GET_EXCEPTION_MASK () != _MM_MASK_MASK)
    return true;
#endif
  return fegetexcept () > 0;
}
