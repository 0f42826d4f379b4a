dnl Finding what a GCC plugin needs.  SPDX-License-Identifier: GPL-3.0-or-later

dnl DSWP_MISSING(WHAT, DEBIAN-PACKAGE, FEDORA-PACKAGE)
AC_DEFUN([DSWP_MISSING],
  [AC_MSG_ERROR([$1 not found: install $2 (Debian) or $3 (Fedora)])])

dnl DSWP_SIBLING_COMPILER(VARIABLE, DRIVER)
dnl Unless VARIABLE is set, make it the DRIVER that goes with $CC: g++-16 for
dnl gcc-16.  The plugin suits one GCC alone.
AC_DEFUN([DSWP_SIBLING_COMPILER], [
AS_IF([test -z "$$1"], [
  $1=`echo "$CC" | sed -n 's,gcc\([[^/ ]]*\)\( .*\)\?$,$2\1,p'`
  : "${$1:=$2}"])])

dnl DSWP_GCC
dnl Require that $CC is GCC 16, and set GCC_VERSION.
AC_DEFUN([DSWP_GCC], [
AC_MSG_CHECKING([for the version of $CC])
AC_SUBST([GCC_VERSION], [`$CC -dumpfullversion 2>&AS_MESSAGE_LOG_FD`])
AC_MSG_RESULT([${GCC_VERSION:-not GCC}])
AS_IF([test "${GCC_VERSION%%.*}" != 16],
  [AC_MSG_ERROR([$CC is not GCC 16: set CC to one that is])])])

dnl DSWP_GCC_PLUGIN
dnl Set GCC_PLUGIN_INCLUDE to the plugin headers of $CC, and gcclinkdir to where
dnl "-fplugin=dswp" is to find us, or nothing.
AC_DEFUN([DSWP_GCC_PLUGIN], [
AC_LANG_PUSH([C++])
AC_LINK_IFELSE([AC_LANG_PROGRAM([])], [],
  [DSWP_MISSING([the C++ compiler $CXX], [g++], [gcc-c++])])

AS_IF([test "`$CXX -dumpfullversion 2>&AS_MESSAGE_LOG_FD`" != "$GCC_VERSION"],
  [AC_MSG_ERROR([$CC is GCC $GCC_VERSION, but $CXX is not: set CXX to the g++ that goes with it])])

AC_MSG_CHECKING([for the plugin headers of $CC])
gcc_plugin_dir=`$CC -print-file-name=plugin`
AS_IF([test -f "$gcc_plugin_dir/include/gcc-plugin.h"], [],
  [DSWP_MISSING([gcc-plugin.h], [gcc-16-plugin-dev], [gcc-plugin-devel])])
gcc_plugin_dir=`cd "$gcc_plugin_dir" && pwd`
AC_SUBST([GCC_PLUGIN_INCLUDE], [$gcc_plugin_dir/include])
AC_MSG_RESULT([$GCC_PLUGIN_INCLUDE])
AC_CHECK_HEADER([gmp.h], [], [DSWP_MISSING([gmp.h], [libgmp-dev], [gmp-devel])])
AC_LANG_POP([C++])

AC_ARG_WITH([gcc-plugin-dir],
  [AS_HELP_STRING([--with-gcc-plugin-dir=DIR],
    [link dswp.so into DIR, for -fplugin=dswp @<:@GCC's plugin directory, if
     that is under the prefix@:>@])])
AS_CASE([$with_gcc_plugin_dir:$gcc_plugin_dir],
  [no:*], [gcclinkdir=],
  [yes:*], [gcclinkdir=$gcc_plugin_dir],
  [:"${prefix%/}"/*], [gcclinkdir='${prefix}'${gcc_plugin_dir@%:@"${prefix%/}"}],
  [gcclinkdir=$with_gcc_plugin_dir])
AC_SUBST([gcclinkdir])
])
