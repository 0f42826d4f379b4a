! The loops of the sweep, in Fortran.  loops.h describes them.
! SPDX-License-Identifier: GPL-3.0-or-later

module loops
  use, intrinsic :: iso_c_binding
  implicit none
  private

  integer, parameter :: row_length = 5, stencil_steps = 4

  type, bind(c) :: input
    integer(c_size_t) :: count
    type(c_ptr) :: values, results, indices, row_starts
  end type

  type :: node
    type(node), pointer :: next => null (), other => null ()
    real(c_double) :: value
    character(24) :: name
  end type

  real(c_double), pointer, contiguous :: values(:) => null ()
  real(c_double), pointer, contiguous :: results(:)
  integer(c_int), pointer, contiguous :: indices(:), row_starts(:)
  type(node), pointer :: nodes(:), first => null ()

contains

  subroutine view (given)
    type(input), intent(in) :: given
    if (associated (values)) return
    call c_f_pointer (given%values, values, [given%count])
    call c_f_pointer (given%results, results, [given%count])
    call c_f_pointer (given%indices, indices, [given%count])
    call c_f_pointer (given%row_starts, row_starts, &
                      [given%count / row_length + 1])
  end subroutine

  elemental real(c_double) function damped_wave (value)
    real(c_double), intent(in) :: value
    damped_wave = exp (-value) * sin (value)
  end function

  elemental real(c_double) function heavy_term (value)
    real(c_double), intent(in) :: value
    heavy_term = (damped_wave (value) + 1)**value / log (2 + value) &
                 + cos (value) / atan (1 + value)
  end function

  subroutine build_list (given) bind(c)
    type(input), intent(in) :: given
    integer :: place
    call view (given)
    allocate (nodes(0:size (values) - 1))
    do place = 1, size (values)
      nodes(indices(place)) = node (first, null (), values(place), "")
      first => nodes(indices(place))
    end do
  end subroutine

  subroutine build_tree (given) bind(c)
    type(input), intent(in) :: given
    integer :: place
    call view (given)
    allocate (nodes(0:size (values) - 1))
    nodes(indices)%value = values
    first => nodes(indices(1))
    do place = 2, size (values)
      if (mod (place, 2) == 0) then
        nodes(indices(place / 2))%next => nodes(indices(place))
      else
        nodes(indices(place / 2))%other => nodes(indices(place))
      end if
    end do
  end subroutine

  real(c_double) function loop_map (given) bind(c)
    type(input), intent(in) :: given
    integer :: place
    call view (given)
    do place = 1, size (values)
      results(place) = damped_wave (values(place))
    end do
    loop_map = 0
  end function

  real(c_double) function loop_scale (given) bind(c)
    type(input), intent(in) :: given
    integer :: place
    call view (given)
    do place = 1, size (values)
      results(place) = results(place) / 2 + values(place)
    end do
    loop_scale = 0
  end function

  real(c_double) function loop_sum (given) bind(c)
    type(input), intent(in) :: given
    call view (given)
    loop_sum = sum (1 / (1 + values / (2 + values / (3 + values / (4 + values)))))
  end function

  real(c_double) function loop_chain (given) bind(c) result (second)
    type(input), intent(in) :: given
    real(c_double) :: former
    integer :: place
    call view (given)
    former = 0
    second = 0
    do place = 1, size (values)
      former = sin (former + values(place))
      second = cos (second + former)
    end do
  end function

  real(c_double) function loop_search (given) bind(c)
    type(input), intent(in) :: given
    integer :: place
    call view (given)
    do place = 1, size (values)
      if (damped_wave (values(place)) >= 1) exit
    end do
    loop_search = place
  end function

  real(c_double) function loop_gather (given) bind(c)
    type(input), intent(in) :: given
    integer :: place
    call view (given)
    do place = 1, size (values)
      results(place) = 1 / (1 + values(indices(place) + 1))
    end do
    loop_gather = 0
  end function

  real(c_double) function loop_scatter (given) bind(c)
    type(input), intent(in) :: given
    integer :: place
    call view (given)
    do place = 1, size (values)
      results(indices(place) + 1) = results(indices(place) + 1) &
                                    + log (1 + values(place))
    end do
    loop_scatter = 0
  end function

  real(c_double) function loop_rows (given) bind(c)
    type(input), intent(in) :: given
    real(c_double) :: total
    integer :: row, place
    call view (given)
    do row = 1, size (row_starts) - 1
      total = 0
      do place = row_starts(row) + 1, row_starts(row + 1)
        total = total + values(place) * values(indices(place) + 1)
      end do
      results(row) = total
    end do
    loop_rows = 0
  end function

  subroutine relax (side, grid)
    integer, intent(in) :: side
    real(c_double), intent(inout) :: grid(side, side)
    integer :: step, row, column
    do step = 1, stencil_steps
      do column = 2, side - 1
        do row = 2, side - 1
          grid(row, column) = (grid(row, column - 1) + grid(row - 1, column) &
                               + grid(row, column) + grid(row + 1, column) &
                               + grid(row, column + 1)) / 5
        end do
      end do
    end do
  end subroutine

  real(c_double) function loop_stencil (given) bind(c)
    type(input), intent(in) :: given
    call view (given)
    call relax (int (sqrt (real (size (results), c_double))), results)
    loop_stencil = 0
  end function

  real(c_double) function loop_list_sum (given) bind(c) result (total)
    type(input), intent(in) :: given
    type(node), pointer :: item
    call view (given)
    total = 0
    item => first
    do while (associated (item))
      total = total + item%value
      item => item%next
    end do
  end function

  real(c_double) function loop_list_work (given) bind(c) result (total)
    type(input), intent(in) :: given
    type(node), pointer :: item
    call view (given)
    total = 0
    item => first
    do while (associated (item))
      total = total + damped_wave (item%value)
      item => item%next
    end do
  end function

  recursive real(c_double) function sum_branches (branch) result (total)
    type(node), intent(in) :: branch
    total = branch%value
    if (associated (branch%next)) total = total + sum_branches (branch%next)
    if (associated (branch%other)) total = total + sum_branches (branch%other)
  end function

  real(c_double) function loop_tree_sum (given) bind(c)
    type(input), intent(in) :: given
    call view (given)
    loop_tree_sum = sum_branches (first)
  end function

  recursive real(c_double) function work_on (branch) result (total)
    type(node), intent(in) :: branch
    total = heavy_term (branch%value)
    if (associated (branch%next)) total = total + work_on (branch%next)
    if (associated (branch%other)) total = total + work_on (branch%other)
  end function

  real(c_double) function loop_tree_work (given) bind(c)
    type(input), intent(in) :: given
    call view (given)
    loop_tree_work = work_on (first)
  end function

end module
