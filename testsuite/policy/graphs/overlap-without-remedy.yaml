# for (i = 0; i < n; i++) *b[i] = work (*a[i]);
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: load, operation: load, flags: [may-trap]}
- {id: 1, text: work, operation: call, extra_cycles: 200}
- {id: 2, text: store, operation: store, flags: [effect, may-trap]}
edges:
- {from: 0, to: 1, kind: data}
- {from: 1, to: 2, kind: data}
- {from: 0, to: 2, kind: memory, possible: true}
- {from: 2, to: 0, kind: memory, carried: true, possible: true}

#$ cost
#> recurrence: store -> load
