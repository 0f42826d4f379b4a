# for (i = 0; i < n; i++) { k = i + 1; sum += work (k) + k; }
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: k, operation: integer}
- {id: 1, text: work, operation: call, extra_cycles: 200}
- {id: 2, text: sum, operation: move, flags: [state]}
- {id: 3, text: add, operation: float, flags: [live-out]}
edges:
- {from: 0, to: 1, kind: data}
- {from: 0, to: 3, kind: data}
- {from: 1, to: 3, kind: data}
- {from: 2, to: 3, kind: data}
- {from: 3, to: 2, kind: data, carried: true}

#$ cost
#> pipeline, scales
#> parallel: k work
#> ordered: sum add; recomputed: k; received: work
