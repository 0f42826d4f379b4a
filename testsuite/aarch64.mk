# The runtime's tests for another processor: a long run, on a copy of what would
# be released.  SPDX-License-Identifier: GPL-3.0-or-later

AARCH64_HOST = aarch64-linux-gnu

# Under QEMU, LeakSanitizer cannot trace, and ThreadSanitizer cannot restart
# itself to get fixed addresses.
check-aarch64: distdir
	@test -f aarch64/Makefile || { unset CC CXX FC; $(MKDIR_P) aarch64 \
	  && cd aarch64 && '$(abs_builddir)/$(distdir)/configure' --quiet \
	    --host=$(AARCH64_HOST) --disable-plugin; }
	@QEMU_LD_PREFIX=/usr/$(AARCH64_HOST) ASAN_OPTIONS=detect_leaks=0 TIMEOUT=240 \
	  setarch --addr-no-randomize \
	  $(MAKE) -C aarch64 check EMULATOR=qemu-aarch64

clean-local: clean-aarch64
clean-aarch64:
	rm -rf aarch64 $(distdir)

PHONY_TARGETS += check-aarch64 clean-aarch64
