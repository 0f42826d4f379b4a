# The policy, trial log and profile that each released format was written in
# still open whole.  Those in stored/ are just as the release wrote them.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/report/report.sh"

cp "$SRCDIR"/testsuite/stored/version-1/* .
chmod u+w ./*

# The pin is followed: with another of the log's cuts, there are three stages.
with_plugin -Werror -fplugin-arg-dswp-policy=policy.yaml -c stored.c
expect remarks 'stored.c:16:21: .*pipelined: 2 stages \(parallel, ordered\)'
sed 's/0000001000/0000112111/' policy.yaml > edited.yaml
with_plugin -Werror -fplugin-arg-dswp-policy=edited.yaml -c stored.c
expect remarks 'stored.c:16:21: .*pipelined: 3 stages'

report dswp.profile > report
expect report 'stored.c:16: loop: reduction; 72.5% .* 1 entry of 200000 iter'
expect report "stored.c:24: +truly serial: 'values.*in 199998 of 199999"

train ()
{
  DSWP_THREADS=2 "$BUILDDIR/policy/train/dswp-train" "$@" -o policy.yaml \
    --build "$CC -O2 \$DSWP_CFLAGS stored.c -ldswp -lm -o stored" \
    --run ./stored > table 2> progress
}

# The log is read, and kept as the start of the new one.
cp policy.yaml.log stored.log
train --trials 1
expect progress 'measurements: 6'
head -c "$(wc -c < stored.log)" policy.yaml.log | cmp - stored.log

# A measurement counts only on a machine like its own.  Given this one's digest,
# all six do, and there is nothing left to measure.
digest=$(tail -n 1 policy.yaml.log | grep -oE 'program: "[0-9a-f]+"')
sed -E "s/program: \"[0-9a-f]+\"/$digest/" stored.log > policy.yaml.log
train --trials 6
reject progress 'trial [0-9] of'
expect table '^stored.c:16:21 .* 1\.70x'
