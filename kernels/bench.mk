# Builds each kernel in each variant, and runs the driver on the programs.
# It needs GNU make's pattern rules, so it stays out of Automake's sight;
# local.mk calls it, and lists the variables that a user may set.
# SPDX-License-Identifier: GPL-3.0-or-later

sources := $(top_srcdir)/kernels
built := kernels/programs
comma := ,

# The variants.  compile.NAME starts the command line, link.NAME ends it,
# needs.NAME lists more prerequisites, and baseline.NAME is the variant to
# compare with.  A baseline has none.

compile.plain = $(CC) -O2

compile.dswp = $(compile.plain) -fplugin=$(BUILT_PLUGIN)
link.dswp = -L$(BUILT_LIBDIR) -Wl,-rpath,$(BUILT_LIBDIR) -ldswp
needs.dswp = $(BUILT_PLUGIN)
baseline.dswp = plain

# The programs of dswp with no second thread, so that all they gain is from
# prefetching.
baseline.one-thread = plain

partitioners := straight greedy
define partitioner_variant
compile.$1 = $(compile.dswp) -fplugin-arg-dswp-partitioner=$1
link.$1 = $(link.dswp)
needs.$1 = $(needs.dswp)
baseline.$1 = plain
endef
$(foreach name,$(partitioners),$(eval $(call partitioner_variant,$(name))))

compile.parloops = $(compile.plain) -ftree-parallelize-loops=$(shell nproc)
baseline.parloops = plain

# The twin of SET/NAME.c, if it has one, is SET/openmp/NAME.c.
compile.openmp = $(compile.plain) -fopenmp
baseline.openmp = plain

polly_flags := -mllvm -polly -mllvm -polly-parallel
POLLY_CC := $(shell for name in clang-19 clang; do \
  $$name $(polly_flags) -S -x c /dev/null -o - >/dev/null 2>&1 \
    && { echo $$name; break; }; done)
compile.clang = $(POLLY_CC) -O3
compile.polly = $(compile.clang) $(polly_flags)
link.polly = -lgomp
baseline.polly = clang

# Variants run in this order, which keeps each near its baseline.
known_variants := plain dswp one-thread $(partitioners) parloops openmp \
  $(if $(POLLY_CC),clang polly)

# What the user chose.

VARIANTS ?= $(filter-out $(partitioners),$(known_variants))
wanted_variants := $(subst $(comma), ,$(VARIANTS)) \
  $(if $(filter yes,$(BASELINES)),$(partitioners))
$(foreach name,$(filter-out $(known_variants),$(wanted_variants)), \
  $(error no variant '$(name)'; choose from $(known_variants)))
variants := $(filter plain $(wanted_variants) \
  $(foreach name,$(wanted_variants),$(baseline.$(name))),$(known_variants))

known_kernels := $(KERNEL_FILES:kernels/%.c=%)
# The patterns for the kernel or the set called $1.
kernel_patterns = $1 $1/% %/$1
wanted_kernels := $(subst $(comma), ,$(or $(KERNELS),$(known_kernels)))
$(foreach name,$(wanted_kernels), \
  $(if $(filter $(call kernel_patterns,$(name)),$(known_kernels)),, \
    $(error no kernel or set '$(name)'; choose from $(known_kernels))))
kernels := $(filter \
  $(foreach name,$(wanted_kernels),$(call kernel_patterns,$(name))), \
  $(known_kernels))

# Building.  The set-up code is compiled once, plainly, for all variants.

# The source of kernel $2 in variant $1, or nothing.
source_of = $(strip $(if $(filter openmp,$1), \
  $(wildcard $(sources)/$(dir $2)openmp/$(notdir $2).c),$(sources)/$2.c))

programs := $(foreach variant,$(variants),$(foreach kernel,$(kernels), \
  $(if $(call source_of,$(variant),$(kernel)),$(built)/$(variant)/$(kernel))))
support := $(patsubst $(sources)/%.c,$(built)/plain/%.o, \
  $(wildcard $(sources)/support/*.c))
common_inputs := $(sources)/bench.mk \
  $(filter-out $(sources)/bench/%, \
    $(wildcard $(sources)/*/*.h $(sources)/*/openmp/*.h))
announce = $(if $(filter 1,$(V)),,@echo "  CC       $@";)

.PHONY: bench bench-programs
.DELETE_ON_ERROR:

bench-programs: $(programs)
	@:

$(support): $(built)/plain/%.o: $(sources)/%.c $(common_inputs)
	@mkdir -p $(@D)
	$(announce) $(compile.plain) $(KERNEL_FLAGS) -c $< -o $@

# The rule for kernel $2 in variant $1.
define program_rule
$(built)/$1/$2: $(call source_of,$1,$2) $(support) $(common_inputs) $(needs.$1)
	@mkdir -p $$(@D)
	$$(announce) $$(compile.$1) $$(KERNEL_FLAGS) $$< $$(support) \
	  $$(link.$1) -lm -o $$@
endef
$(foreach variant,$(filter-out one-thread,$(known_variants)), \
  $(foreach kernel,$(kernels), \
    $(eval $(call program_rule,$(variant),$(kernel)))))

$(built)/one-thread/%: $(built)/dswp/%
	@mkdir -p $(@D)
	@printf '#!/bin/sh\nDSWP_THREADS=1 exec %s "$$@"\n' $< > $@
	@chmod +x $@

# Running.

# The driver's option for variant $1.
variant_option = \
  --$(if $(filter openmp,$1),twin,variant)=$1$(addprefix :,$(baseline.$1))

run_driver = $(DRIVER) --directory=$(built) \
  $(if $(ROUNDS),--rounds='$(ROUNDS)') $(if $(MODE),--mode='$(MODE)')

bench: $(programs)
	@$(run_driver) --apart=thesis/matrix-multiply \
	  $(foreach variant,$(variants),$(call variant_option,$(variant))) \
	  $(if $(SCALE),--scale='$(SCALE)') $(kernels)

include $(sources)/sweep/rules.mk
