# Threads, forks, exceptions and signals leave a profile sound, and nothing in
# it is counted twice.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/report/report.sh"

read -ra compiler <<< "$CXX"
cp "$SAMPLES/crowd.cc" .
profile -pthread crowd.cc
expect report 'from 2 runs'
grep -nE '// [a-z-]+ [0-9]+$' crowd.cc | sed 's,:.*//,,' > loops
(($(wc -l < loops) == 4))
while read -r line pattern entries; do
  expect report "^crowd.cc:$line: loop: $pattern; .*; $entries entr"
done < loops
reject report 'reached a limit'
