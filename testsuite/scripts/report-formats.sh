# The JSON is well formed, and the page shows in a browser what it should, with
# source text and names as text.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/report/report.sh"

require chromium dot jq

name=$'<b id="name">&amp;\\N \xe9.c'
sed 's|/\* unproven \*/|/* </pre><img id=text src=x> */|
     s|refine (chains\[i\]);|refine (chains[i]); /* "];<img id=label>\\N */|' \
  "$SAMPLES/verdicts.c" > "$name"
profile "$name"

report --format=json > report.json
jq -e '.loops | map(.share) | . == (sort | reverse)' report.json
jq -e '.suggestions[0] | .pragma == "#pragma dswp independent private(temporary)"
       and (.file | startswith("<b id=\"name\">&amp;\\N"))' report.json
jq -e '.loops[] | select(.verdict == "rare") | .dependences[0]
       | .kind == "read-after-write" and .iterations == 8' report.json

report --format=html --output=report.html
reject report.html '<(script|link|img)|(href|src)=.?(https?:)?//'
HOME=$PWD chromium --headless --no-sandbox --disable-gpu --user-data-dir=browser \
  --disable-background-networking --disable-component-update \
  --dump-dom "file://$PWD/report.html" > page 2> errors
reject page '<(img|b) id='
expect page '&lt;/pre&gt;&lt;img id=text src=x&gt;'
expect page '<h3>&lt;b id="name"&gt;&amp;amp;\\N'
expect page '<text .*"\];&lt;img id=label'
expect page '<text .*stage 1: parallel'
expect page '<ins>#pragma dswp independent private\(temporary\)</ins>'
(($(grep -c '<svg' page) == $(jq '.loops | length' report.json)))

PATH=/nonexistent report --format=html > report.html 2> errors
expect errors 'no pictures'
expect report.html 'truly serial'
