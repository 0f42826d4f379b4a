dnl Finding what a GCC plugin needs.  SPDX-License-Identifier: GPL-3.0-or-later

dnl DSWP_MISSING(WHAT, DEBIAN-PACKAGE, FEDORA-PACKAGE)
AC_DEFUN([DSWP_MISSING],
  [AC_MSG_ERROR([$1 not found: install $2 (Debian) or $3 (Fedora)])])

dnl DSWP_GCC_PLUGIN
dnl Set GCC_PLUGIN_INCLUDE to the plugin headers of $CC, and gccplugindir to
dnl the directory that the plugin is installed in.
AC_DEFUN([DSWP_GCC_PLUGIN], [
AC_LANG_PUSH([C++])
AC_LINK_IFELSE([AC_LANG_PROGRAM([])], [],
  [DSWP_MISSING([a C++ compiler], [g++], [gcc-c++])])

AC_MSG_CHECKING([for the plugin headers of $CC])
gcc_major=`$CC -dumpversion | cut -d. -f1`
gcc_plugin_dir=`$CC -print-file-name=plugin`
AC_SUBST([GCC_PLUGIN_INCLUDE], [$gcc_plugin_dir/include])
AS_IF([test -f "$GCC_PLUGIN_INCLUDE/gcc-plugin.h"], [],
  [DSWP_MISSING([gcc-plugin.h], [gcc-$gcc_major-plugin-dev], [gcc-plugin-devel])])
AC_MSG_RESULT([$GCC_PLUGIN_INCLUDE])
AC_CHECK_HEADER([gmp.h], [], [DSWP_MISSING([gmp.h], [libgmp-dev], [gmp-devel])])
AC_LANG_POP([C++])

dnl GCC's own directory is used only when it lies under the prefix.
AC_ARG_WITH([gcc-plugin-dir],
  [AS_HELP_STRING([--with-gcc-plugin-dir=DIR],
    [install dswp.so in DIR @<:@GCC's plugin directory if that is under the
     prefix, else LIBDIR/dswp@:>@])],
  [gccplugindir=$withval],
  [AS_CASE([$gcc_plugin_dir],
    ["${prefix%/}"/*], [gccplugindir='${prefix}'${gcc_plugin_dir@%:@"${prefix%/}"}],
    [gccplugindir='${pkglibdir}'])])
AC_SUBST([gccplugindir])
])
