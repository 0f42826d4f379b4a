# A plugin that was built for another GCC says so. This makes one by changing
# the version in a copy.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

version=$(plain -dumpfullversion)
other=${version//[0-9]/9}
sed "s/${version//./\\.}\\x00/$other\\x00/g" "$PLUGIN" > dswp.so

expect_failure plain -fplugin=./dswp.so -S "$PROGRAMS/list-sum.c"
expect errors "whose version is $other, but here it is $version; rebuild"
reject errors 'internal compiler error'
