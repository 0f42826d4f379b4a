# The report finds the pattern of each loop whose dependences are known, and
# calls no serial loop parallel.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/report/report.sh"

cp "$SAMPLES"/{known,other}.c .
for flags in -O2 -O1 '-O2 -flto'; do
  # shellcheck disable=SC2086
  profile $flags known.c other.c
  grep -nE '^ *(for|while) ' known.c | sed -E 's,:.*/\* (.*) \*/, \1,' > loops
  (($(wc -l < loops) > 30))
  while read -r line patterns; do
    expect report "^known.c:$line: loop: (${patterns// /|});"
  done < loops
done

profile known.c other.c
expect report "'\*state' is written at other.c:6 and read at other.c:6 in a \
later iteration \(in 199 of 200\)"
expect report "'a\[i\]' is read at line [0-9]+ and overwritten at"
expect report "'last' is written at line [0-9]+ and read at"
expect report 'reduction write-after-write on \*sum, after known.c.* 199 times'
expect report 'in jump; 1 entry of 101 iterations'
expect report "not known: line [0-9]+ calls 'qsort'"
expect report 'not seen on this input may occur on another'

# A file that is not instrumented may do anything.
plain -c other.c
profile known.c other.o
reject report 'other\.c'
(($(grep -c "not known: .* calls 'advance'" report) >= 3))
