/* Running a kernel's program and reading what it reports.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stdio.h>
#include <sys/types.h>

constexpr int OUTPUT_CAPACITY = 4096;

/* The times taken of each run.  */
enum metric
{
  /* The wall time of the first pass.  */
  METRIC_FIRST_PASS,
  /* The mean wall time of the others.  */
  METRIC_LATER_PASSES,
  /* The CPU time of all passes.  */
  METRIC_CPU,
  METRIC_COUNT
};

/* A program that has been started.  */
struct process
{
  const char *path;
  pid_t id;
  /* Temporary files that receive its stdout and stderr.  */
  FILE *output, *reports;
};

/* What a program reported.  */
struct outcome
{
  /* Its stdout, as a string.  */
  char output[OUTPUT_CAPACITY];
  double seconds[METRIC_COUNT];
};

/* Start the program at PATH, with SCALE as its argument unless that is null.
   Exit with a message on failure.  */
struct process start_process (char *path, char *scale);

/* Wait for PROCESS and return what it reported.  Exit with a message if it
   failed.  */
struct outcome finish_process (struct process process);
