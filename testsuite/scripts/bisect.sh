# Each bit of the bisect argument splits the loops in two, until one is left.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

readonly LOOPS=12 MOST_BITS=32

{
  echo '#include "work.h"'
  for loop in $(seq "$LOOPS"); do
    echo "void map_$loop (double *to, int count) {"
    echo "  for (int i = 0; i < count; i++) to[i] = weigh (i + $loop); }"
  done
} > loops.c

# Print the places of the loops that are pipelined with FLAG...
pipelined_loops ()
{
  with_plugin "$@" -S loops.c
  sed -n 's/: optimized: loop pipelined.*//p' remarks | sort
}

pipelined_loops > suspects
(($(wc -l < suspects) == LOOPS))
culprit=$(sed -n 5p suspects)
bits=
while (($(wc -l < suspects) > 1 && ${#bits} < MOST_BITS)); do
  pipelined_loops "-fplugin-arg-dswp-bisect=${bits}0" > half0
  pipelined_loops "-fplugin-arg-dswp-bisect=${bits}1" > half1
  sort half0 half1 | diff suspects -
  grep -qxF "$culprit" half0 && bit=0 || bit=1
  bits+=$bit
  cp "half$bit" suspects
done

[[ $(pipelined_loops "-fplugin-arg-dswp-bisect=$bits") == "$culprit" ]]
(($(grep -c 'the bisect argument leaves it out' remarks) == LOOPS - 1))
