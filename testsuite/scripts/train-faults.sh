# dswp-train rewards no bad trial, and survives being stopped.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/train.sh"

expect_failure train --run ./app --trials none
expect errors "'none' is not a whole number"
expect_failure train --run ./app --output nowhere/app.yaml
expect errors 'cannot write nowhere/app.yaml'
expect_failure train --run ./app --log app.c
expect errors 'trial log app.c:[0-9]+: '
cmp app.c "$SRCDIR/testsuite/policy/samples/app.c"
expect_failure train --run 'echo no input >&2; exit 3'
expect errors '^no input'
expect errors 'baseline: the run failed with status 3'
expect_failure "$TRAINER" --build true --run true --output app.yaml
expect errors 'saw no loop'
expect_failure train --run './app; echo process $$'
expect errors 'differs.*--ignore-lines'
train --run './app; echo process $$' --ignore-lines ^process --trials 1

cat > faulty <<'END'
case $(wc -l < trials) in
  2) ./app; exit 1 ;;
  3) ./app; echo wrong ;;
  4) sleep 100 ;;
  *) ./app ;;
esac
END
rm app.yaml.log
train --run 'sh faulty' --trials 4 --timeout 3 2> errors
for result in 'failed with status 1' 'output differs' hangs 'no reward'; do
  expect errors "trial [2-4]: .*$result"
done
for result in failed differed hung; do
  expect app.yaml.log "result: $result"
done
expect table 'as by default|sequential'

# The third trial signals the trainer, whose number is in `trainer'.
cat > fatal <<'END'
if test -e signal && test $(wc -l < trials) = 3; then
  kill -$(cat signal) $(cat trainer)
  sleep 100
fi
./app
END
cp app.yaml earlier.yaml
for signal in TERM KILL; do
  echo $signal > signal
  : > trials
  expect_failure sh -c 'echo $$ > trainer; exec "$@"' sh "$TRAINER" \
    --build "$BUILD" --run 'sh fatal' --output app.yaml --log $signal.log
  cmp earlier.yaml app.yaml
  rm signal
  train --run 'sh fatal' --trials 3 --log $signal.log --output new.yaml --no-pins
  expect_lines trials 1
done
