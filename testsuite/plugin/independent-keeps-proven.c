/* The pragma drops no dependence that is plain to see, and needs no guard.  */

static double state, table[64];
extern double cos (double);

__attribute__ ((noinline)) static double
step (int depth)
{
  state = cos (state);
  return depth ? cos (step (depth - 1)) : state;
}

__attribute__ ((noinline)) static void
tally (double x)
{
  table[(int)x & 63] += cos (x);
}

double
proven (double *restrict a, long n)
{
#pragma dswp independent
  /* { dg-missed "not pipelined: .*'state'" .+1 } */
  for (long i = 0; i < n; i++)
    a[i] = step (i & 3);
#pragma dswp independent
  /* { dg-missed "not pipelined: .*(depend|iteration before)" .+1 } */
  for (long i = 2; i < n; i++)
    a[i] = cos (a[i - 2]);
#pragma dswp independent
  /* { dg-missed "not pipelined: .*'table'" .+1 } */
  for (long i = 0; i < n; i++)
    tally (a[i]);
  return table[n];
}

void
unguarded (double *a, const double *b, const int *k, long n)
{
#pragma dswp independent
  /* { dg-optimized "1 stage .parallel.*2 threads(?!, if)" .+1 } */
  for (long i = 0; i < n; i++)
    a[k[i]] = cos (cos (b[i]));
}
