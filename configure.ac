dnl Configuration of dswp.  SPDX-License-Identifier: GPL-3.0-or-later

AC_PREREQ([2.69])
AC_INIT([dswp], [0.1.0])
AC_CONFIG_SRCDIR([runtime/abi.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects dejagnu tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_ARG_ENABLE([plugin],
  [AS_HELP_STRING([--disable-plugin],
    [build only libdswp, as for a cross compiler's target])])
AM_CONDITIONAL([WITH_PLUGIN], [test "$enable_plugin" != no])

AC_PROG_CC
DSWP_GCC
AC_ARG_VAR([FC], [Fortran compiler command, for the tests])
DSWP_SIBLING_COMPILER([CXX], [g++])
DSWP_SIBLING_COMPILER([FC], [gfortran])
dnl Autoconf 2.71 would add -std=gnu++11 where the default is C++20.
given_CXX=$CXX
AC_PROG_CXX
CXX=$given_CXX
AM_PROG_AR
LT_INIT
dnl libtool 2.4.7 misreads "-L DIR" in a compiler's link command.
postdeps_CXX=`echo "$postdeps_CXX " | $SED 's/-L //g'`

AS_IF([test "$enable_plugin" != no], [
  DSWP_GCC_PLUGIN
  AC_CHECK_HEADER([yaml.h], [],
    [DSWP_MISSING([yaml.h], [libyaml-dev], [libyaml-devel])])
  AC_CHECK_LIB([yaml], [yaml_emitter_initialize], [:],
    [DSWP_MISSING([libyaml], [libyaml-dev], [libyaml-devel])])])
AC_CHECK_PROG([HAVE_RUNTEST], [runtest], [yes], [no])
AS_IF([test "$HAVE_RUNTEST" = no],
  [AC_MSG_WARN([runtest not found: 'make check' needs the package dejagnu])])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNINGS="-Wall -Wextra -Wshadow -Wformat=2 -Wundef"
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
