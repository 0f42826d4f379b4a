# A staged installation works in each way of naming the plugin, and uninstalls
# without a trace.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

stage=$PWD/stage
prefix=/opt/elsewhere
lib=$stage$prefix/lib

# The directories are all given, so that none depends on the configuration.
make_staged ()
{
  MAKEFLAGS='' make -C "$BUILDDIR" "DESTDIR=$stage" "prefix=$prefix" \
    "libdir=$prefix/lib" "gccplugindir=$prefix/lib/plugin" "$1"
}

# Build with the installed files alone, which FLAG... are to find.
try_installed ()
{
  plain "$@" "$FORCE" "$PROGRAMS/list-sum.c" "-L$lib" -ldswp -o pipelined
  LD_LIBRARY_PATH=$lib expect_same
}

make_staged install
find "$stage" ! -type d ! -path "$stage$prefix/*" > strays
reject strays .
[[ -f $lib/libdswp.a ]]

plain "$PROGRAMS/list-sum.c" -o plain
try_installed "-iplugindir=$lib/plugin" -fplugin=dswp
try_installed "-B$lib/" -fplugin=dswp
LD_LIBRARY_PATH=$lib try_installed -fplugin=dswp.so

make_staged uninstall
find "$stage" ! -type d > leftovers
reject leftovers .
