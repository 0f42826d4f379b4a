# dswp-train.  SPDX-License-Identifier: GPL-3.0-or-later

noinst_LTLIBRARIES += policy/train/libtrain.la
policy_train_libtrain_la_SOURCES = \
  policy/train/curve.c \
  policy/train/results.h \
  policy/train/rewrite.c policy/train/rewrite.h \
  policy/train/setup.c policy/train/setup.h \
  policy/train/summary.c \
  policy/train/learn/learner.c policy/train/learn/learner.h \
  policy/train/learn/linear.c \
  policy/train/learn/random.c \
  policy/train/learn/thesis.c \
  policy/train/run/command.c policy/train/run/command.h \
  policy/train/run/log.c policy/train/run/log.h \
  policy/train/run/options.h \
  policy/train/run/program.c policy/train/run/program.h \
  policy/train/run/statistics.c policy/train/run/statistics.h \
  policy/train/run/trial.c policy/train/run/trial.h \
  policy/train/run/workspace.c policy/train/run/workspace.h \
  policy/train/space/arms.c \
  policy/train/space/best.c policy/train/space/best.h \
  policy/train/space/loop.c policy/train/space/loop.h \
  policy/train/space/pins.c
policy_train_libtrain_la_CPPFLAGS = $(AM_CPPFLAGS) $(LAYOUT_CPPFLAGS)
policy_train_libtrain_la_LIBADD = policy/library/libpolicy.la

bin_PROGRAMS += policy/train/dswp-train
policy_train_dswp_train_SOURCES = policy/train/main.c
policy_train_dswp_train_LDADD = policy/train/libtrain.la
dist_man_MANS += docs/man/dswp-train.1

EXTRA_PROGRAMS += policy/train/study
policy_train_study_SOURCES = policy/train/study.c
policy_train_study_LDADD = policy/train/libtrain.la
CLEANFILES += policy/train/study$(EXEEXT)

# Two long runs over the kernels, which share a trial log and so can be resumed.
# `make bench-training' prints the manual's table, and `make default-policy'
# rewrites policy/default.yaml.  Both start from the cost model alone.
#
#   TRAINED='thesis/list-variance ...'  other kernels
#   TRAINING_SCALE=0.5                  a factor on each kernel's size
#   LAUNCHER='taskset -c 0,1'           a command to run them with
#   TRAINING_FLAGS=--seed=2             more options for dswp-train

TRAINED = \
  thesis/list-log-loss thesis/tree-log-loss thesis/matrix-log-loss \
  thesis/matrix-arbitrary chained/hash-chain chained/tank-cascade \
  chained/coupled-maps guarded/strided-filter guarded/row-distances \
  guarded/scatter-add guarded/list-update guarded/out-parameters \
  guarded/scratch-array guarded/best-and-histogram guarded/random-trials \
  guarded/line-stream guarded/first-match guarded/rare-error \
  guarded/triangular-pairs guarded/pivot-row guarded/time-steps
TRAINING_SCALE = 0.5
train_on_kernels = \
  $(MAKE) --no-print-directory bench-programs VARIANTS=plain || exit; \
  $(MKDIR_P) training; echo 'version: 1' > training/start.yaml; set --; \
  for kernel in $(TRAINED); do \
    program=training/`basename $$kernel`; \
    set -- "$$@" --build "$(CC) -O2 \$$DSWP_CFLAGS $(AM_CPPFLAGS) \
      $(top_srcdir)/kernels/$$kernel.c kernels/programs/plain/support/*.o \
      -ldswp -lm -o $$program" --run "$(LAUNCHER) $$program $(TRAINING_SCALE)"; \
  done; \
  set -- "$$@" --start=training/start.yaml --log=training/log $(TRAINING_FLAGS)

bench-training: all policy/train/study$(EXEEXT)
	@$(train_on_kernels); policy/train/study "$$@" -o training/unused
default-policy: all
	@$(train_on_kernels); \
	  policy/train/dswp-train "$$@" --no-pins -o $(srcdir)/policy/default.yaml
PHONY_TARGETS += bench-training default-policy
CLEANFILES += training/*
