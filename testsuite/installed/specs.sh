# The specs file goes with the plugin's arguments, with being given twice, and
# with each kind of link.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/installation.sh"

search_installation
readonly SPECS=-specs=$lib/dswp/dswp.specs

plain "$PROGRAMS/list-sum.c" -o plain
echo 'int main (void) { return 0; }' > no-loop.c
links=("$SPECS" -flto)
# Some toolchains make no working static programs at all.
for flag in -static -static-pie; do
  if [[ -f $lib/libdswp.a ]] && plain "$flag" no-loop.c && ./a.out; then
    links+=("$flag")
  fi
done
for flag in "${links[@]}"; do
  plain "$FORCE" "$SPECS" "$flag" "$PROGRAMS/list-sum.c" -o pipelined
  expect_same
done

plain "$SPECS" no-loop.c
readelf --dynamic a.out > needs
reject needs 'NEEDED.*libdswp'
