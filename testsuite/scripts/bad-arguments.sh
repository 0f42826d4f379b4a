# An unknown or malformed argument is an error that lists the valid ones.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

# Check that ARGUMENT is refused as being of KIND.
expect_refusal ()
{
  expect_failure with_plugin "-fplugin-arg-dswp-$2" -S "$PROGRAMS/list-sum.c"
  expect errors "error: $1 argument '-fplugin-arg-dswp-$2'; the valid ones"
  expect errors 'are .*force.*dump=DIR.*bisect=BITS.*partitioner=cost'
}

for argument in forse Force size=3 %s%n; do
  expect_refusal unknown "$argument"
done
for argument in force=no dump dump= bisect bisect= bisect=012 \
  "bisect=$(printf %033d 0)" partitioner partitioner=best policy policy=; do
  expect_refusal malformed "$argument"
done
