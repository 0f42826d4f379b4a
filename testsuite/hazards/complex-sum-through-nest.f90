! A complex sum runs through a triangular nest in column order, and MAXLOC
! keeps the first of equal elements.
! SPDX-License-Identifier: GPL-3.0-or-later
program complex_sum_through_nest
  implicit none
  integer, parameter :: n = 400
  real(8), allocatable :: sizes(:, :)
  complex(8) :: total, term
  integer :: row, column

  allocate(sizes(n, n), source=0d0)
  total = 0
  do column = 1, n
    do row = column, n
      term = exp(cmplx(mod(row, 7), column, 8)) / cmplx(3, mod(row, 5), 8)
      total = total + term
      sizes(row, column) = anint(abs(term))
    end do
  end do
  print '(2z17, 2i5)', total, maxloc(sizes)
end program
