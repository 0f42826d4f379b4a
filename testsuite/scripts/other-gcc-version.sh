# A plugin that was built for another GCC says so in one error, before anything
# that needs GCC's symbols is loaded.  This makes one by changing the version in
# a copy of the loader.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

compile ()
{
  plain -fplugin=./dswp.so -S "$PROGRAMS/list-sum.c"
}

version=$(plain -dumpfullversion)
other=${version//[0-9]/9}
echo 'void absent (void); void plugin_init (void) { absent (); }' > other.c
plain -shared -fPIC other.c -o dswp-passes.so

sed "s/${version//./\\.}\\x00/$other\\x00/g" "$PLUGIN" > dswp.so
expect_failure compile
expect errors "error: dswp was built for GCC $other, but this is GCC $version;"
(($(grep -vc '^+' errors) == 1)) || fail "there is more than one message"

cp "$PLUGIN" dswp.so
expect_failure compile
expect errors 'dswp cannot be loaded: .*undefined symbol: absent'
