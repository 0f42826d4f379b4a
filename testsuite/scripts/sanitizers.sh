# Under the sanitizers that watch memory, loops stay sequential and say why.
# Under the other, programs stay exact.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

for sanitizer in address thread; do
  with_plugin "$FORCE" "-fsanitize=$sanitizer" -S "$PROGRAMS/list-sum.c"
  expect remarks 'list-sum.c.*loop not pipelined: a sanitizer'
  reject list-sum.s DSWP_run
done

build_both -fsanitize=undefined -fno-sanitize-recover=all "$PROGRAMS/list-sum.c"
expect remarks 'list-sum.c.*loop (not )?pipelined'
./plain > expected
expect_output ./pipelined
