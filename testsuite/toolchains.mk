# The tests with other compilers and for another processor.  These are long runs.
# Each builds a copy of what would be released, below toolchains/.
# SPDX-License-Identifier: GPL-3.0-or-later

COMPILERS = gcc-12 gcc-14 gcc-16
AARCH64_HOST = aarch64-linux-gnu

# A command that configures in $directory, given the further arguments.
configure_toolchain = unset CC CXX FC; $(MKDIR_P) "$$directory" \
  && cd "$$directory" && '$(abs_builddir)/$(distdir)/configure' --quiet

check-compilers: distdir
	@failed=; for compiler in $(COMPILERS); do \
	  version=`$$compiler -dumpfullversion` \
	    && directory=toolchains/gcc-$$version && echo "== GCC $$version" \
	    && (test -f $$directory/Makefile \
	        || { $(configure_toolchain) CC=$$compiler; }) \
	    && $(MAKE) -C $$directory check \
	    || failed="$$failed $$compiler"; \
	done; \
	test -z "$$failed" || { echo "Failed:$$failed" >&2; exit 1; }

# Under QEMU, LeakSanitizer cannot trace, and ThreadSanitizer cannot restart
# itself to get fixed addresses.
check-aarch64: distdir
	@directory=toolchains/aarch64; test -f $$directory/Makefile \
	  || { $(configure_toolchain) --host=$(AARCH64_HOST) --disable-plugin; }
	@QEMU_LD_PREFIX=/usr/$(AARCH64_HOST) ASAN_OPTIONS=detect_leaks=0 TIMEOUT=240 \
	  setarch --addr-no-randomize \
	  $(MAKE) -C toolchains/aarch64 check EMULATOR=qemu-aarch64

clean-local: clean-toolchains
clean-toolchains:
	rm -rf toolchains $(distdir)

PHONY_TARGETS += check-compilers check-aarch64 clean-toolchains
