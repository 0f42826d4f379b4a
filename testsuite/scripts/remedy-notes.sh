# A note names the remedies that a pipeline relies on.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

while read -r program words; do
  plain "-fplugin=$PLUGIN" -fopt-info-loop-note -S "$PROGRAMS/$program.c" 2> notes
  expect notes "note: dswp relies on .*$words"
done << 'END'
claimed-payload each iteration claiming the object
guarded-stores a check of the ranges of '
in-place-steps a check of how many rows apart
integer-reductions a part for each block of '
private-array private copies of '
refilled-buffer a copy for each iteration of '
scratch-area a copy for each thread of '
watched-gather a check before each load from '
END
