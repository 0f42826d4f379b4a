# The manual's commands work as they are written.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/manual.sh"

require pkg-config

for page in README.md docs/{usage,installing}.md; do
  enter "$(basename "$page" .md)"
  extract "$page"
  run_commands
  expect_pipelined_example ./prog
done

for page in docs/{training,report}.md; do
  enter "$(basename "$page" .md)"
  extract "$page"
  run_commands
done
