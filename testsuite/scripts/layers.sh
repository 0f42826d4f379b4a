# Includes between folders go one way, as testsuite/layers says, and one that
# goes the other way is found.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

# Print each include below the directory TOP that the table does not allow.
find_wrong_includes ()
{
  (cd "$1" && grep -rHnE --include='*.[ch]' --include='*.cc' \
    '^#include "(plugin|policy|runtime|kernels|testsuite)/' plugin policy runtime) \
    | awk -F '[:"]' -v table="$SRCDIR/testsuite/layers" '
      # The place under HEADING of the longest entry that PATH is in, or 0.
      function place(heading, path,    number, entry, found, longest) {
        for (number = 1; (heading, number) in entries; number++) {
          entry = entries[heading, number]
          if (index(path "/", entry "/") == 1 && length(entry) > longest) {
            found = number
            longest = length(entry)
          }
        }
        return found + 0
      }
      BEGIN {
        while ((getline line < table) > 0)
          if (sub(/:$/, "", line))
            sizes[heading = line] = 0
          else if (line !~ /^#/)
            for (word = 1; word <= split(line, words, " "); word++) {
              entry = words[word] == "." ? heading : heading "/" words[word]
              sub(/.*\/\//, "", entry)
              entries[heading, ++sizes[heading]] = entry
            }
      }
      {
        own = included = 0
        for (heading in sizes)
          if (index($1, heading "/") == 1) {
            own = place(heading, $1)
            included = place(heading, $4)
          }
        if (!included || included > own)
          print
      }'
}

find_wrong_includes "$SRCDIR" > wrong
reject wrong .

mkdir -p made-up/{plugin/{analysis,unlisted},policy/train,runtime}
echo '#include "plugin/graph/graph.h"' > made-up/plugin/analysis/backwards.cc
echo '#include "plugin/support/gcc.h"' > made-up/plugin/analysis/forwards.cc
echo '#include "plugin/support/gcc.h"' > made-up/plugin/unlisted/new.cc
echo '#include "policy/report/show/show.h"' > made-up/policy/train/across.c
find_wrong_includes made-up > wrong
for file in backwards.cc new.cc across.c; do
  expect wrong "$file:1:"
done
reject wrong forwards
