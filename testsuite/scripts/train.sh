# dswp-train writes a policy that the plugin follows, and measures no plan
# twice.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/train.sh"

cp log-1.yaml app.yaml.log
train --run ./app --trials 4 2> progress
expect progress 'measurements: 3'
expect progress 'trial 4 of 4'
expect table '^app.c:21:[0-9]+ .*x .*x +(parallel|ordered|sequential)'
expect_lines trials 4
expect app.yaml.log 'result: hung'
if grep -q 'as by default' table; then
  expect app.yaml '^weights:'
else
  expect app.yaml 'loop: "app.c:21:'
fi
[[ -z $(ls temporary) ]] || fail "it has left files behind"

with_plugin -fplugin-arg-dswp-policy=app.yaml -DWITH_COPY -g -c app.c 2> notes
reject notes 'note:|warning:'

train --run ./app --trials 5 --no-pins
expect_lines trials 1
reject app.yaml 'loop:'

train --run ./app --trials 4 --no-pins --learner thesis --alpha 0.3
expect app.yaml 'state: .*above: '
with_plugin -fplugin-arg-dswp-policy=app.yaml -c app.c

# Two programs at once; make rebuilds one although its source is unchanged.
printf 'made: app.c\n\t%s -O2 $(DSWP_CFLAGS) $< -o $@ -ldswp\n' "$CC" > Makefile
train --run ./app --build make --run ./made --trials 2 --no-pins
expect table '^\./app: 2 trials'
expect table '^\./made: 2 trials'

command -v gnuplot > /dev/null || skip "there is no gnuplot"
train --run ./app --trials 4 --no-pins --curve "it's \`a\`.svg"
expect "it's \`a\`.svg" Speedup
