# The compiler's help and version name the plugin and each of its arguments.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

with_plugin -v --help > help 2>&1
expect help 'link with -ldswp'
for argument in force dump=DIR bisect=BITS policy=FILE \
  'partitioner=cost\|straight\|greedy'
do
  expect help "-fplugin-arg-dswp-$argument"
done

with_plugin -v -S "$PROGRAMS/list-sum.c" 2> version
expect version '^ dswp: [0-9]+\.[0-9]+'
