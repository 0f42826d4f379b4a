# The profiler's part of libdswp.  SPDX-License-Identifier: GPL-3.0-or-later
