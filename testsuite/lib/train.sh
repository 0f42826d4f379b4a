# What the tests of dswp-train share.  None depends on which plan is fastest.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034

source "$SRCDIR/testsuite/lib/script.sh"

export DSWP_THREADS=2 TMPDIR=$PWD/temporary
mkdir temporary
cp "$SRCDIR"/testsuite/policy/samples/* .
chmod u+w ./*

readonly TRAINER=$BUILDDIR/policy/train/dswp-train
# This adds a line to `trials' for each build of a trial.
readonly BUILD="case \$DSWP_CFLAGS in *-trial) echo >> trials; esac
  $CC -O2 -DWITH_COPY \$DSWP_CFLAGS app.c -o app -ldswp"

# Train app.c with ARGUMENT...  The table goes to `table'.
train ()
{
  : > trials
  "$TRAINER" --build "$BUILD" --output app.yaml "$@" > table
}

# Fail unless FILE has COUNT lines.
expect_lines ()
{
  (($(wc -l < "$1") == $2)) || fail "$1 does not have $2 lines"
}
