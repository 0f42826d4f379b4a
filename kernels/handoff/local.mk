# `make bench-handoff' measures what the runtime itself costs.
# SPDX-License-Identifier: GPL-3.0-or-later

EXTRA_PROGRAMS += kernels/handoff/handoff
kernels_handoff_handoff_SOURCES = kernels/handoff/handoff.c \
  kernels/bench/statistics.c kernels/bench/statistics.h
kernels_handoff_handoff_LDADD = runtime/libdswp.la -lpthread
CLEANFILES += kernels/handoff/handoff$(EXEEXT)

PHONY_TARGETS += bench-handoff
bench-handoff: kernels/handoff/handoff$(EXEEXT)
	@DSWP_THREADS=2 kernels/handoff/handoff$(EXEEXT)
