# The loader picks the running GCC's plugin from among others, and explains when
# there is none that it can load.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/installation.sh"

compile ()
{
  plain -fplugin=./copy/dswp.so "$FORCE" -S "$PROGRAMS/list-sum.c"
}

version=$(plain -dumpfullversion)
mkdir -p copy/gcc-1.0.0
cp -r "$lib"/dswp/{dswp.so,"gcc-$version"} copy
echo 'void absent (void); void plugin_init (void) { absent (); }' > other.c
plain -shared -fPIC other.c -o copy/gcc-1.0.0/dswp.so

compile
expect list-sum.s DSWP_run

cp copy/gcc-1.0.0/dswp.so "copy/gcc-$version"
expect_failure compile
expect errors "GCC $version cannot load its plugin: .*undefined symbol: absent"
expect errors 'make install-plugin'

rm -r "copy/gcc-$version"
expect_failure compile
expect errors "this is GCC $version, which has no plugin"
expect errors 'there is one for GCC 1\.0\.0'
expect errors 'make install-plugin'
