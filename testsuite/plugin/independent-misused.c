/* A pragma that could be taken for another loop's, or that names what cannot
   be private, is reported.  */

/* clang-format off */

double shared[8];

#pragma dswp independent /* { dg-warning "must stand before a loop" } */

void
misused (double *a, long n)
{
#pragma dswp independent /* { dg-warning "must stand before a loop" } */
  do
    if (n > 3)
      a[0] = 1;
  while (0);
  for (long i = 0; i < n; i++)
    a[i] += shared[i & 7];
#pragma dswp independent private(shared) /* { dg-error "'shared' cannot be" } */
  for (long i = 0; i < n; i++)
    shared[i & 7] = a[i];
}
