# An installation works in each way of naming the plugin, also once it has been
# moved, and uninstalls without a trace.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

# Make TARGET into `stage'.
make_staged ()
{
  MAKEFLAGS='' make -s -C "$BUILDDIR" "DESTDIR=$PWD/stage" \
    gcclinkdir=/gcc/plugin "$1"
}

# Build with the installed files alone, which FLAG... are to find.
try_installed ()
{
  plain "$@" "$FORCE" "$PROGRAMS/list-sum.c" "-L$lib" -ldswp -o pipelined
  LD_LIBRARY_PATH=$lib expect_same
}

make_staged install
mv stage moved
lib=$PWD/moved$INSTALLED_LIBDIR

plain "$PROGRAMS/list-sum.c" -o plain
try_installed "-iplugindir=$PWD/moved/gcc/plugin" -fplugin=dswp
try_installed "-B$PWD/moved/gcc/" -fplugin=dswp
try_installed "-fplugin=$lib/dswp/dswp.so"
LD_LIBRARY_PATH=$lib try_installed -fplugin=dswp.so

mv moved stage
make_staged uninstall
find stage ! -type d > leftovers
reject leftovers .
