/* The clause is parsed in C++ too, where "private" is a keyword.  */

/* clang-format off */

void
malformed (double *a, long n)
{
  double t[2];
#pragma dswp independent private(t)
  for (long i = 0; i < n; i++)
    a[i] = t[i & 1] = 1;
#pragma dswp independent private(t,) /* { dg-error "takes nothing but" } */
  for (long i = 0; i < n; i++)
    a[i] = 2;
#pragma dswp independent always /* { dg-error "takes nothing but" } */
  for (long i = 0; i < n; i++)
    a[i] = 3;
}
