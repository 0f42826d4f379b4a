# Runs merge, even if they end at once.  A profile that is damaged, foreign or
# out of date gets a clear message, and no file is lost.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/report/report.sh"

refuses ()
{
  expect_failure report "${@:2}"
  expect errors "^dswp-report: $1"
}

cp "$SAMPLES"/{known,other}.c .
profile known.c other.c
cp dswp.profile one.profile
for _ in 1 2 3 4 5; do
  ./profiled > /dev/null &
done
wait
report --all dswp.profile one.profile > report
expect report 'from 7 runs'
expect report 'in jump; 7 entries of 101 iterations'

size=$(stat -c %s one.profile)
for length in 40 $((size / 3)) $((size / 2)) $((size - 10)) $((size - 3)); do
  head -c "$length" one.profile > cut.profile
  refuses 'cut.profile:[0-9]+: .*truncated' cut.profile
done
sed '0,/^  - \[[1-9]/s//  - [9999/' one.profile > wrong.profile
refuses 'wrong.profile:[0-9]+: there is no such point' wrong.profile
sed 's/^version: 1/version: 2/' one.profile > later.profile
refuses 'later.profile:2: version' later.profile
refuses 'plain:1: this is not a dswp profile' plain
refuses 'cannot read absent' absent
refuses 'one.profile:[0-9]+: .*DSWP_STATS' --stats=one.profile
refuses '--format takes' --format=pdf
refuses 'cannot write' --output=/dev/full

# The run goes beside a file that is no profile, and through a link.
echo precious > notes
DSWP_PROFILE=notes ./profiled 2> errors | diff expected -
expect errors 'notes is not a whole profile'
[[ $(< notes) == precious ]]
report notes.* > report
ln -s one.profile link
DSWP_PROFILE=link ./profiled > /dev/null
[[ -L link ]]
report one.profile > report
expect report 'from 2 runs'
DSWP_PROFILE=absent/file ./profiled 2> errors | diff expected -
expect errors 'cannot write .*absent/file'
(ulimit -v 30000; DSWP_PROFILE=starved ./profiled 2> errors | diff expected -)
expect errors 'cannot write .*starved'
[[ ! -e starved ]]

echo >> other.c
refuses 'the profile is older than other.c'
report --force > report
build_profiled known.c other.c
./profiled > /dev/null
report > report
expect report 'from 1 run:'
expect report 'earlier build .* left out'

# Every release reads the first format.
report "$SAMPLES/version-1.profile" > report
expect report "^/sample/old.c:9: +truly serial: 'a\[\.\.\.\]' is written at line 10"
expect report '^/sample/old.c:7: loop: do-all; .* 1 entry of 100 iterations'
