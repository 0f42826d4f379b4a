! Two arrays share storage by EQUIVALENCE, a function keeps a SAVEd counter,
! and the DO variable is used after both a normal end and an EXIT.
! SPDX-License-Identifier: GPL-3.0-or-later
program shared_storage_and_saved_state
  implicit none
  integer, parameter :: n = 40000
  real(8) :: behind(n + 1), ahead(n), total
  equivalence (behind(2), ahead(1))
  integer :: i

  behind = 1
  do i = 1, n
    ahead(i) = atan(behind(i) + i) + log(real(i, 8))
  end do
  print '(i8, z17)', i, sum(behind)

  total = 0
  do i = n, 1, -3
    total = total + exp(-ahead(i)) * ticket()
    if (sqrt(ahead(i)) < 3) exit
  end do
  print '(i8, z17)', i, total

contains

  integer function ticket()
    integer, save :: issued = 0
    issued = mod(issued * 5 + 1, 1024)
    ticket = issued
  end function
end program
