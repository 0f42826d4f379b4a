# With the manual's recipe, ccache compiles again when the policy has changed,
# and only then.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/manual.sh"

require pkg-config ccache

# Follow the recipe, and fail unless ccache has missed MISSES times in all.
compile ()
{
  run_commands
  ccache --print-stats > counters
  expect counters "^cache_miss\s$1$"
}

enter policy
extract docs/builds.md 'Policies and ccache'
cp "$root$INSTALLED_PKGDATADIR/default.yaml" prog.yaml
compile 1
compile 1
echo '# Changed.' >> prog.yaml
compile 2
