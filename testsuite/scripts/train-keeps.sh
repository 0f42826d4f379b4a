# dswp-train keeps what a user has written in the policy, and writes only pins
# that change something.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/train.sh"

# Make the log FILE say that each plan has this SPEEDUP.
set_speedup ()
{
  local score="timed, runs: 5, speedup: $2, seconds: 0.04, iteration_ns: 12"
  sed -i "s/result: .*, pin:/result: $score, pin:/" "$1"
}

# The default is the only plan tried, and gains; so it stays.
train --run ./app --trials 1 --no-pins
set_speedup app.yaml.log 2
train --run ./app --trials 1 --learner random
expect table 'as by default'
expect table 'with 0 pins\.'
cp app.yaml first.yaml
train --run ./app --trials 1 --learner random
cmp first.yaml app.yaml

# Here the log says that the default loses, and the final check agrees.
cat > slow-by-default <<'END'
policy=${DSWP_CFLAGS#*policy=}
case $DSWP_CFLAGS in
  '' | *-trial) ;;
  *) grep -q loop: "$policy" || sleep 0.4 ;;
esac
./app
END
train --run 'sh slow-by-default' --trials 1 --log slow.log --no-pins
set_speedup slow.log 0.5
rm app.yaml
train --run 'sh slow-by-default' --trials 1 --log slow.log
with_plugin -fplugin-arg-dswp-policy=app.yaml -DWITH_COPY -c app.c 2> notes
expect remarks 'app.c:21.*the policy leaves it sequential'
reject notes 'note:|warning:'
expect app.yaml '^- loop: "app.c:21:[0-9]+"  # trained'

# Such a pin is the trainer's to replace, until it is edited.
cp app.yaml trained.yaml
train --run ./app --trials 1 --no-pins
reject app.yaml 'loop:'
sed 's/^  shape: .*/&\n  block: 64/' trained.yaml > app.yaml
train --run ./app --trials 1 --no-pins
expect app.yaml 'block: 64'

# The user's lines stay as they are, and their loop is not tried otherwise.
cat > mine.yaml <<'END'
# Mine.
version: 1  # so far
pins:
  # Threads do not pay here.
  - {loop: 'app.c:21:22', pipeline: no}  # measured
  - loop: other.c:1:1
    note: |
      # no comment
    block: 512
# The end.
END
{ cat mine.yaml; echo 'weights: {bold: 2}  # a guess'; } > app.yaml
train --run ./app --trials 5
expect_lines trials 0
expect table 'with 0 pins besides your 2'
diff mine.yaml app.yaml > changes || true
reject changes '^<'
expect app.yaml '^# weights: \{bold: 2\}  # a guess'
with_plugin -fplugin-arg-dswp-policy=app.yaml -c app.c
expect remarks 'app.c:21.*the policy leaves it sequential'

# Any other layout keeps its meaning and its comments.
pin='{loop: "app.c:21:22", pipeline: no}'
echo "{version: 1, pins: [$pin]} # Mine." > flow.yaml
printf 'pins: [%s] # Mine.\nversion: 1' "$pin" > list.yaml
sed 's/$/\r/' mine.yaml | iconv -t UTF-16 > windows.yaml
for policy in flow.yaml list.yaml windows.yaml; do
  train --run ./app --trials 1 --output $policy
  expect $policy '# Mine\.'
  with_plugin -fplugin-arg-dswp-policy=$policy -c app.c
  expect remarks 'app.c:21.*the policy leaves it sequential'
done

# What is not a policy is not replaced.
echo '  - {lop: "app.c:1:1"}' >> mine.yaml
cp mine.yaml app.yaml
expect_failure train --run ./app
expect errors 'will not replace policy app.yaml:11: '
cmp mine.yaml app.yaml
