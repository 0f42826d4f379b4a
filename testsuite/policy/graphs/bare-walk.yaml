# for (p = head; p; p = p->next) last = p->value;
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: p, operation: move, flags: [state]}
- {id: 1, text: value, operation: load, flags: [may-trap, live-out]}
- {id: 2, text: next, operation: load, flags: [may-trap]}
- {id: 3, text: end, operation: branch, flags: [exit, signalled]}
edges:
- {from: 0, to: 1, kind: data}
- {from: 0, to: 2, kind: data}
- {from: 2, to: 0, kind: data, carried: true}
- {from: 2, to: 3, kind: data}

#$ cost
#> recurrence: next -> p
