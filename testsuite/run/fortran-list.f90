! A Fortran list is walked twice, and so gets a trail.
! SPDX-License-Identifier: GPL-3.0-or-later

program fortran_list
  implicit none
  type :: node
    type(node), pointer :: next
    real(8) :: value
  end type
  integer, parameter :: count = 20011
  type(node), target :: nodes(0:count - 1)
  integer :: i

  do i = 0, count - 1
    nodes(i)%next => nodes(mod (i + 7919, count))
    nodes(i)%value = i / 977d0
  end do
  nullify (nodes(count - 7919)%next)
  print '(z16)', total (nodes(0), 1d0), total (nodes(0), 2d0)

contains

  real(8) function total (head, offset)
    type(node), target, intent(in) :: head
    real(8), intent(in) :: offset
    type(node), pointer :: item
    real(8) :: x
    total = 0
    item => head
    ! { dg-optimized "prefetch nodes from the trail" .+1 }
    do while (associated (item))
      x = item%value
      total = total + x / (offset + x / (2 + x / (3 + x / (4 + x))))
      item => item%next
    end do
  end function
end program
