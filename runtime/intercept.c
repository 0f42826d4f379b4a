/* Functions of libc that the runtime must know of.  A program that is linked
   with libdswp finds these first, whatever file or library calls them and how.
   They do what libc's do.  They are weak, so that a program's own prevail.

   Linux keeps privileges for each thread, and grants some calls only to a
   process with one.  So the workers are ended before a call that restricts;
   new ones inherit what it did.  After a filter on system calls there are
   none.

   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/intercept.h"
#include "runtime/governor/statistics.h"
#include "runtime/guard/guard.h"
#include "runtime/prefetch/trails.h"
#include "runtime/system/process.h"
#include "runtime/team/team.h"
#include <dlfcn.h>
#include <errno.h>
#include <linux/seccomp.h>
#include <printf.h>
#include <sched.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

constexpr int MOST_ARGUMENTS = 6;
/* The kernel returns an error as its number negated, which is at most this. */
constexpr int LAST_ERROR = 4095;

struct call
{
  long number;
  long arguments[MOST_ARGUMENTS];
};

enum effect
{
  HARMLESS,
  RESTRICTS,
  /* It restricts, and any later system call may be fatal.  */
  FILTERS
};

static long
call_kernel (const struct call *call)
{
  const long *in = call->arguments;
#if defined __x86_64__
  long result = call->number;
  register long r10 __asm__ ("r10") = in[3];
  register long r8 __asm__ ("r8") = in[4];
  register long r9 __asm__ ("r9") = in[5];
  __asm__ volatile ("syscall"
                    : "+a"(result)
                    : "D"(in[0]), "S"(in[1]), "d"(in[2]), "r"(r10), "r"(r8),
                      "r"(r9)
                    : "rcx", "r11", "memory");
#elif defined __aarch64__
  register long x0 __asm__ ("x0") = in[0];
  register long x1 __asm__ ("x1") = in[1];
  register long x2 __asm__ ("x2") = in[2];
  register long x3 __asm__ ("x3") = in[3];
  register long x4 __asm__ ("x4") = in[4];
  register long x5 __asm__ ("x5") = in[5];
  register long x8 __asm__ ("x8") = call->number;
  __asm__ volatile ("svc 0"
                    : "+r"(x0)
                    : "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5), "r"(x8)
                    : "memory");
  const long result = x0;
#else
#error "libdswp needs a way to make a system call on this processor"
#endif
  if (result >= 0 || result < -LAST_ERROR)
    return result;
  errno = -result;
  return -1;
}

static enum effect
effect_of_prctl (int option)
{
  switch (option)
    {
    case PR_SET_SECCOMP:
    case PR_SET_SYSCALL_USER_DISPATCH:
    case PR_SET_TSC:
      return FILTERS;
    case PR_CAPBSET_READ:
    case PR_GET_NAME:
    case PR_GET_NO_NEW_PRIVS:
    case PR_GET_SECCOMP:
    case PR_SET_NAME:
    case PR_SET_PDEATHSIG:
    case PR_SET_VMA:
      return HARMLESS;
    default:
      return RESTRICTS;
    }
}

/* Only these limits count what workers take.  */
static enum effect
effect_of_limit (int resource)
{
  return resource == RLIMIT_AS || resource == RLIMIT_DATA
                 || resource == RLIMIT_NPROC
             ? RESTRICTS
             : HARMLESS;
}

static enum effect
effect_of (const struct call *call)
{
  const long *in = call->arguments;
  switch (call->number)
    {
    case SYS_prctl:
      return effect_of_prctl (in[0]);
    case SYS_seccomp:
      return (unsigned)in[0] <= SECCOMP_SET_MODE_FILTER ? FILTERS : HARMLESS;
    case SYS_prlimit64:
      return in[2] ? effect_of_limit (in[1]) : HARMLESS;
    case SYS_setrlimit:
      return effect_of_limit (in[0]);
    /* glibc's own setuid and the like reach every thread.  */
    case SYS_capset:
    case SYS_keyctl:
    case SYS_landlock_restrict_self:
    case SYS_setfsgid:
    case SYS_setfsuid:
    case SYS_setgid:
    case SYS_setgroups:
    case SYS_setns:
    case SYS_setregid:
    case SYS_setresgid:
    case SYS_setresuid:
    case SYS_setreuid:
    case SYS_setuid:
    case SYS_unshare:
      return RESTRICTS;
    default:
      return HARMLESS;
    }
}

/* Make CALL with no workers about, and keep the lease so that none start.  */
static long
restrict_thread (const struct call *call, bool filters)
{
  const int saved_errno = errno;
  dswp_count_filter (filters);
  const bool has_lease = dswp_team_disband ();
  dswp_trails_expire (NEVER, nullptr);
  /* At exit the file may be out of reach.  */
  if (has_lease)
    dswp_statistics_write ();
  errno = saved_errno;
  const long result = call_kernel (call);
  /* libseccomp finds out what the kernel has by calls that fail.  */
  if (filters && result < 0)
    dswp_count_filter (-1);
  else if (filters)
    dswp_statistics_finish ();
  if (has_lease)
    dswp_team_release ();
  return result;
}

static long
intercept (struct call call)
{
  const enum effect effect = effect_of (&call);
  if (effect != HARMLESS && !dswp_is_filtered ())
    return restrict_thread (&call, effect == FILTERS);
  /* The first filter may have been inherited.  */
  if (effect == FILTERS)
    dswp_statistics_finish ();
  return call_kernel (&call);
}

/* clang's analyzer does not know the va_start of C23.
   NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

[[gnu::weak]] long
syscall (long number, ...)
{
  struct call call = { .number = number };
  va_list list;
  __builtin_va_start (list, number);
  for (int index = 0; index < MOST_ARGUMENTS; index++)
    call.arguments[index] = va_arg (list, long);
  va_end (list);
  return intercept (call);
}

[[gnu::weak]] int
prctl (int option, ...)
{
  struct call call = { SYS_prctl, { option } };
  va_list list;
  __builtin_va_start (list, option);
  for (int index = 1; index < MOST_ARGUMENTS - 1; index++)
    call.arguments[index] = va_arg (list, long);
  va_end (list);
  return intercept (call);
}

/* Define NAME, with PARAMETERS, as the system call NUMBER with the rest.  */
#define SYSTEM_CALL(name, parameters, number, ...)                            \
  [[gnu::weak]] int name parameters                                           \
  {                                                                           \
    return intercept ((struct call){ number, { __VA_ARGS__ } });              \
  }

/* glibc has this, but leaves it to libcap to declare.  */
int capset (void *header, const void *data);

/* clang-format off */
SYSTEM_CALL (capset, (void *header, const void *data),
             SYS_capset, (long)header, (long)data)
SYSTEM_CALL (setfsgid, (gid_t group), SYS_setfsgid, group)
SYSTEM_CALL (setfsuid, (uid_t user), SYS_setfsuid, user)
SYSTEM_CALL (setns, (int file, int kind), SYS_setns, file, kind)
SYSTEM_CALL (unshare, (int kinds), SYS_unshare, kinds)
SYSTEM_CALL (setrlimit, (__rlimit_resource_t kind, const struct rlimit *new),
             SYS_prlimit64, 0, kind, (long)new)
SYSTEM_CALL (setrlimit64,
             (__rlimit_resource_t kind, const struct rlimit64 *new),
             SYS_prlimit64, 0, kind, (long)new)
SYSTEM_CALL (prlimit, (pid_t process, __rlimit_resource_t kind,
                       const struct rlimit *new, struct rlimit *old),
             SYS_prlimit64, process, kind, (long)new, (long)old)
SYSTEM_CALL (prlimit64, (pid_t process, __rlimit_resource_t kind,
                         const struct rlimit64 *new, struct rlimit64 *old),
             SYS_prlimit64, process, kind, (long)new, (long)old)
/* clang-format on */

/* glibc's function NAME.  A static glibc has it under a second name, in the
   object file of a function that we use.  */
#define IN_LIBC(name)                                                         \
  (__##name ? __##name                                                        \
            : __extension__ (typeof (name) *) dlsym (RTLD_NEXT, #name))

[[gnu::weak]] extern typeof (initstate) __initstate;
[[gnu::weak]] extern typeof (setstate) __setstate;
[[gnu::weak]] extern typeof (register_printf_specifier)
    __register_printf_specifier;
[[gnu::used]] static typeof (random) *const beside_initstate = random;

[[gnu::weak]] char *
initstate (unsigned seed, char *state, size_t size)
{
  dswp_note_libc_hook (HOOK_RANDOM_STATE);
  return IN_LIBC (initstate) (seed, state, size);
}

[[gnu::weak]] char *
setstate (char *state)
{
  dswp_note_libc_hook (HOOK_RANDOM_STATE);
  return IN_LIBC (setstate) (state);
}

[[gnu::weak]] int
register_printf_specifier (int letter, printf_function *print,
                           printf_arginfo_size_function *describe)
{
  /* Before glibc 2.38, the length in "%w32d" is taken for a conversion.  */
  if (strchr (DSWP_CONVERSIONS "w", letter))
    dswp_note_libc_hook (HOOK_CONVERSION);
  return IN_LIBC (register_printf_specifier) (letter, print, describe);
}

/* In glibc too this is the same function, with a last argument ignored.  */
[[gnu::weak]] int
register_printf_function (int letter, printf_function *print,
                          printf_arginfo_function *describe)
{
  return register_printf_specifier (
      letter, print,
      (printf_arginfo_size_function *)(void (*) (void))describe);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

[[gnu::alias ("unshare"), gnu::nothrow]] static typeof (unshare) our_unshare;

/* If only a library is linked with libdswp, libc's functions come first.  But
   a thread needs no_new_privs to filter itself or to use Landlock, and that
   can be seen.  The flags stand alone, so they are relaxed.  */
bool
dswp_may_call_system (void)
{
  static atomic_bool has_looked, has_seen_no_new_privileges;
  typeof (unshare) *volatile const first_unshare = unshare;
  if (!dswp_is_filtered () && first_unshare != our_unshare
      && !load_relaxed (&has_seen_no_new_privileges)
      && prctl (PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0) > 0)
    {
      store_relaxed (&has_seen_no_new_privileges, true);
      if (dswp_team_disband ())
        dswp_team_release ();
      dswp_look_for_filter ();
    }
  if (!load_relaxed (&has_looked))
    {
      dswp_look_for_filter ();
      store_relaxed (&has_looked, true);
    }
  return !dswp_is_filtered ();
}
