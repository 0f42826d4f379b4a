! A Fortran loop that stores and sums. It is the program's only one.
! SPDX-License-Identifier: GPL-3.0-or-later

program fortran_sum
  implicit none
  integer, parameter :: count = 20011
  real(8) :: terms(count), total, x, y
  integer :: i

  total = 0
  ! { dg-optimized "loop pipelined" .+1 }
  do i = 1, count
    x = i / 977d0
    y = x + 3 / (1 + x * x)
    y = x + 3 / (1 + y * y)
    y = x + 3 / (1 + y * y)
    terms(i) = x + 3 / (1 + y * y)
    total = total + terms(i)
  end do
  print '(z16)', total, terms
end program
