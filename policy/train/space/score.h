/* What a trial found out about one plan of one loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

enum result
{
  /* The loop did not run, or too briefly for threads.  */
  RESULT_IDLE,
  /* It ran, but its guard failed or no worker came.  */
  RESULT_DECLINED,
  RESULT_TIMED,
  /* From here on, something was wrong with the trial.  */
  RESULT_UNBUILT,
  RESULT_FAILED,
  RESULT_DIFFERED,
  RESULT_HUNG
};

/* The figures are those of its best run.  Unless it was timed, the speedup is
   1 and the times are 0.  */
struct score
{
  enum result result;
  unsigned runs;
  double speedup;
  /* The sequential time of all iterations, and of one.  */
  double seconds;
  double nanoseconds;
};
