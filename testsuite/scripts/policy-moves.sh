# A pin with a shape follows its loop when lines move, and takes no other.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

cat > first.c <<'END'
double step (double, int) __attribute__ ((const));
static inline __attribute__ ((always_inline)) void
fill (double *restrict to, const double *from, long count)
{
  for (long i = 0; i < count; i++)
    to[i] = step (from[i], __LINE__);
  for (long i = 0; i < count; i++)
    to[i] = step (from[i], __LINE__);
}
void repeat (double **rows, long count, int (*more) (void))
{
  while (more ())
    fill (rows[0], rows[1], count);
}
END

# Fail unless the pin in moves.yaml takes the loop at LINE and no other, when
# first.c is edited by the sed SCRIPT.
expect_pinned ()
{
  sed "$2" first.c > moves.c
  with_plugin -fplugin-arg-dswp-policy=moves.yaml -Werror "${@:3}" -c moves.c \
    2> notes
  reject notes 'note:|warning:'
  [[ $(grep 'policy leaves it' remarks | cut -d : -f 2) == "$1" ]] \
    || fail "the pin has not taken line $1 alone"
}

# A note gives the shape to a user who has named the loop.
cp first.c moves.c
echo '{version: 1, pins: [{loop: "moves.c:7:22", pipeline: no}]}' > moves.yaml
plain "-fplugin=$PLUGIN" -fplugin-arg-dswp-policy=moves.yaml \
  -fopt-info-loop-note=shapes -c moves.c
sed -i "s/pipeline/$(grep -o 'shape: "[0-9a-f]*"' shapes), &/" moves.yaml
expect_pinned 7 ''
expect_pinned 8 '1i /* One line more.  */' -g
expect_pinned 9 '1s/$/\n\n/'
expect_pinned 6 '3{N;s/\n//}'
expect_pinned 8 '6s/$/\n/; 11s/$/\n\n\n/; s/^  /\t/'

sed '8s/step/2 * step/' first.c > moves.c
with_plugin -fplugin-arg-dswp-policy=moves.yaml -Werror -c moves.c 2> notes
expect notes 'moves.c:7:22: note: .*has changed since it was trained'
reject remarks 'policy leaves it'

# So does a pin that the first release wrote, whose shape has its line in it.
stored=$SRCDIR/testsuite/stored/version-1
sed 's/0000001000/0000112111/' "$stored/policy.yaml" > stored.yaml
sed '1i /* One line more.  */' "$stored/stored.c" > stored.c
with_plugin -fplugin-arg-dswp-policy=stored.yaml -Werror -c stored.c 2> notes
expect remarks 'stored.c:17:21: .*pipelined: 3 stages'
reject notes 'note:|warning:'

# It does not spread to a loop that is written like its own.
{
  cat "$stored/stored.c"
  sed -n '12,19{s/static //;s/total/twin/;p}' "$stored/stored.c"
} > stored.c
with_plugin -fplugin-arg-dswp-policy=stored.yaml -fno-ipa-icf -c stored.c
expect remarks 'stored.c:16:21: .*pipelined: 3 stages'
expect remarks 'stored.c:32:21: .*pipelined: 2 stages'
