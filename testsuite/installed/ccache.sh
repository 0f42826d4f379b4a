# ccache compiles again when a policy or the plugin has changed, and only then,
# however they are named.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/manual.sh"

require pkg-config ccache

# Fail unless COMMAND... makes ccache miss COUNT times.
expect_misses ()
{
  ccache --zero-stats
  "${@:2}"
  ccache --print-stats > counters
  expect counters "^cache_miss\s$1$"
}

enter recipe
extract docs/builds.md 'Policies and ccache'
cp "$root$INSTALLED_PKGDATADIR/default.yaml" prog.yaml
expect_misses 1 run_commands
expect_misses 0 run_commands
echo '# Changed.' >> prog.yaml
expect_misses 1 run_commands

# The rest changes an installation, so it takes a copy.
enter copy
own=$PWD$INSTALLED_LIBDIR/dswp
default=$PWD$INSTALLED_PKGDATADIR/default.yaml
mkdir -p "$own" "${default%/*}"
cp "$lib"/dswp/dswp{,-passes}.so "$own"
sed "s,$lib/dswp,$own," "$lib/dswp/dswp.specs" > dswp.specs
echo 'version: 1' | tee "$default" > prog.yaml
echo 'int main (void) { return 0; }' > small.c
export LD_LIBRARY_PATH=$own:$LD_LIBRARY_PATH
# Otherwise ccache would leave direct mode, because the files are new.
export CCACHE_SLOPPINESS=include_file_mtime,include_file_ctime

# Fail unless a compilation with ARGUMENT... is cached until FILE changes.
expect_input ()
{
  local command=(ccache gcc -O2 "${@:2}" -c small.c)
  "${command[@]}"
  expect_misses 0 "${command[@]}"
  expect counters "^${mode}_cache_hit\s1$"
  echo '# Changed.' >> "$1"
  expect_misses 1 "${command[@]}"
}

for mode in direct preprocessed; do
  [[ $mode == direct ]] || export CCACHE_NODIRECT=1
  for way in "-fplugin=$own/dswp.so" -fplugin=dswp.so -specs=dswp.specs; do
    expect_input prog.yaml "$way" -fplugin-arg-dswp-policy=prog.yaml
    expect_input "$default" "$way"
    expect_input "$own/dswp.so" "$way"
  done
  expect_input prog.yaml -specs=dswp.specs -fplugin-arg-dswp-policy=prog.yaml \
    -flto -x c++
  expect_input "$default" "-iplugindir=$own" -fplugin=dswp -MMD
done

# The markers that ccache goes by leave the preprocessed source as it was.
diff <(gcc -g -E small.c) <(gcc -g -E -fplugin=dswp.so small.c) > markers || true
expect markers '^> # 1 "<dswp '
reject markers '^(<|> [^#])'
