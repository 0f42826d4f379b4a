# The reference and the man pages name all that the plugin, the runtime and the
# tools accept or report.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/installation.sh"

require groff
search_installation
readonly REFERENCE=$SRCDIR/docs/usage.md

# Typeset the installed man page NAME.SECTION into `page', without a warning.
typeset_page ()
{
  groff -man -ww -Tascii -P-cbou -rHY=0 -rLL=500n \
    "$root$INSTALLED_MANDIR/man${1##*.}/$1" > page 2> warnings
  reject warnings .
}

# Fail unless each FILE... has each of the words on the standard input.
expect_words ()
{
  local file word
  sort -u > words
  expect words .
  for file; do
    while read -r word; do
      expect "$file" "(^|[^a-zA-Z_])$word\\b"
    done < words
  done
}

typeset_page dswp.7
plain -fplugin=dswp.so -v --help > help 2>&1
sed -nE 's/^ *-fplugin-arg-dswp-([a-z-]+).*/\1/p' help \
  | expect_words page "$REFERENCE"
grep -rhoE '"DSWP_[A-Z_]+"' "$SRCDIR/runtime" | tr -d '"' \
  | expect_words page "$REFERENCE"

plain -fplugin=dswp.so "$FORCE" "$PROGRAMS/list-sum.c" -ldswp
DSWP_STATS=stats.yaml ./a.out
sed -nE 's/^[ -]+([a-z_]+):.*/`\1/p' stats.yaml | expect_words "$REFERENCE"

version=$(sed -n 's/^Version: //p' "$lib/pkgconfig/dswp.pc")
for tool in dswp-train dswp-report; do
  "$tool" --version > version
  expect version "^$tool .*$version"
  typeset_page "$tool.1"
  "$tool" --help | grep -oE -- '--[a-z][a-z-]+' | expect_words page
done
