# The plugin reads a policy however it was saved, and says what is wrong with
# one that it cannot read.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

cp "$SRCDIR"/testsuite/policy/samples/{app.c,policy-1.yaml} .

# Compile app.c with the policy FILE and ARGUMENT...
compile ()
{
  with_plugin "-fplugin-arg-dswp-policy=$1" "${@:2}" -c app.c -o app.o
}

# Check that the policy TEXT is refused at LINE, for a CAUSE.
expect_refusal ()
{
  printf %b "$1" > bad.yaml
  expect_failure compile bad.yaml
  expect errors "error: .*bad.yaml:$2: .*$3"
}

expect_failure compile missing.yaml
expect errors 'error: .*missing.yaml: No such file'
expect_refusal '' 1 empty
expect_refusal 'version: 1\npins: [\n' 3 'did not find'
expect_refusal 'version: 1\nweight: {}\n' 2 "'weight' is not one of"
expect_refusal 'version: 1\nweights:\n  bold: 1\n  bold: 2\n' 4 twice
expect_refusal 'version: 1\nweights:\n  bold: .nan\n' 3 finite
expect_refusal 'version: 1\nweights:\n  bold: 1e999\n' 3 finite
expect_refusal 'future: 1\nversion: 2\n' 2 newer
expect_refusal 'version: 1\npins:\n- {loop: app.c}\n' 3 FILE:LINE:COLUMN
expect_refusal 'version: 1\npins:\n- loop: a:1:1\n- loop: a:1:1\n' 4 already
expect_refusal "version: 1\npins: $(printf '[%.0s' {1..99})" 2 nesting
head -c 3000000 /dev/zero | tr '\0' '#' > large.yaml
expect_failure compile large.yaml
expect errors 'large.yaml:1: the file is larger'

# A pin overrules the cost model, and the object depends on nothing else.
with_plugin -fplugin-arg-dswp-{survey=.,partitioner=straight} -c app.c
pin=$(sed -n 's/^pin: //p' ./*.loop)
loop=$(grep -o 'app.c:[0-9:]*' <<< "$pin")
cut=$(sed -E 's/.*cut: "([01]*)".*/\1/' <<< "$pin")
echo "{version: 1, pins: [$pin]}" > flow.yaml
compile flow.yaml -MD
expect remarks 'app.c:21.* 2 stages \(ordered, ordered\)'
expect app.d 'flow\.yaml'
mv app.o flow.o
printf '\xef\xbb\xbf# Saved on Windows\r\nversion: 1 # so far\r\npins:\r\n' \
  > windows.yaml
printf '  - %s\r\n' "$pin" >> windows.yaml
compile windows.yaml
cmp flow.o app.o

echo "{version: 1, pins: [{loop: '$loop', pipeline: no}]}" > off.yaml
compile off.yaml
expect remarks 'not pipelined: the policy leaves it sequential'

echo '{version: 1, weights: {pipelined: -2}}' > shy.yaml
compile shy.yaml
reject remarks 'loop pipelined'

# A pin that would break a dependence, or has lost its loop, is passed over,
# and breaks no build.
sed "s/$cut/$(tr 01 10 <<< "$cut")/" flow.yaml > illegal.yaml
compile illegal.yaml -Werror 2> notes
expect notes 'app.c:21.*note: .*not a legal pipeline'
expect remarks 'parallel'
echo '{version: 1, pins: [{loop: "app.c:20:22", block: 8}]}' > lost.yaml
compile lost.yaml -Werror 2> notes
expect notes 'note: .*lost.yaml:1.*no loop there'
compile lost.yaml -w 2> notes
reject notes 'note:|warning:'

# The first format still opens.  Its pin is for another shape than any.
sed "s/app.c:21:22/$loop/" policy-1.yaml > first.yaml
compile first.yaml -Werror 2> notes
expect notes 'app.c:21.*note: .*has changed'
