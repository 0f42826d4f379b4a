# for (i = 0; i < n; i++) x = f (x, a[i]);
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: x, operation: move, flags: [state]}
- {id: 1, text: load, operation: load, flags: [may-trap]}
- {id: 2, text: f, operation: call, extra_cycles: 200, flags: [live-out]}
edges:
- {from: 0, to: 2, kind: data}
- {from: 1, to: 2, kind: data}
- {from: 2, to: 0, kind: data, carried: true}

#$ cost
#> recurrence: f -> x
