! Pointers to strided and reversed sections of one array overlap, so the loop
! reads what it has written; an array assignment must not.  Where gfortran
! vectorizes a libm call its bits change, so they too follow the plain build.
! SPDX-License-Identifier: GPL-3.0-or-later
program array_sections_overlap
  implicit none
  integer, parameter :: n = 30000
  real(8), target :: cells(2 * n)
  integer :: i

  cells = [(i * 1d-3, i = 1, 2 * n)]
  call relax(cells(1::2), cells(2::2))
  call relax(cells(2:n + 1), cells(1:n))
  call relax(cells(n:1:-1), cells(1:n))
  cells(2:) = log(1 + cells(:2 * n - 1)) + cells(2:)
  print '(z16)', iparity(transfer(cells, [0_8])), sum(cells)

contains

  subroutine relax(to, from)
    real(8), pointer, intent(in) :: to(:), from(:)
    integer :: k
    do k = 1, size(to)
      to(k) = sqrt(1 + from(k)) + atan(from(k))
    end do
  end subroutine
end program
