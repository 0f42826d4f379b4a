# Each kind of verdict is given; following the advice pipelines the loop; and a
# false pragma is reported.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/report/report.sh"

at ()
{
  echo "^app.c:$(line_of app.c "$1"):"
}

# Profile app.c with the pragma WORDS before the loop that is marked WORD.
promise ()
{
  sed -i "/\/\* $1 \*\//i #pragma dswp independent ${2-}" app.c
  profile app.c
}

cp "$SAMPLES/verdicts.c" app.c
profile app.c
expect report "$(at pipelined) +already pipelined: 1 stage"
expect report "$(at unproven) +blocked only by dependences that never occurred"
expect report "$(at shared-scratch) +blocked by shared scratch storage: '\*?place"
expect report "$(at rare) +blocked by a rare dependence: .*\(in 8 of 4000\)"
expect report "$(at serial) +truly serial: 'x' is written at line \
$(line_of app.c recurrence) "
expect report "$(at tasks) suggestion: .*side by side.*'churn'.*'churn'"
grep -m 1 suggestion: report > top
expect top "$(at unproven) .*add '#pragma dswp independent private\(temporary\)\
' before this loop; declare 'temporary' \(line $(line_of app.c declaration)\)"
(($(grep -c 'suggestion: .*#pragma' report) == 1))
reject report warning:

sed -i 's/static double temporary/static __thread double temporary/' app.c
promise unproven 'private(temporary)'
reject report warning:
expect report "$(at unproven) +already pipelined"
compare_builds app.c
expect remarks "$(at unproven).* loop pipelined"
report --stats=stats.yaml > report
expect report "$(at unproven) +at run time: the governor chose 'pipelined'; \
1 entries, 0 failed guards; 4000 iterations .* the bottleneck is stage"

promise rare
expect report "$(at rare) warning: .* is false here: '.*value'"
(($(grep -c warning: report) == 1))

# A private variable may not be read after the loop, nor advised then.
sed -i 's/return sum;/return sum + last_refined ();/' app.c
profile app.c
expect report "$(at unproven) warning: .*'temporary' is written"
sed -i '/#pragma/d' app.c
profile app.c
reject report 'private\(temporary\)'
