# for (i = 0; i < n; i++) for (j = 0; j < m; j++) sum += log (a[i][j]);
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: row, operation: load, flags: [may-trap]}
- {id: 1, text: j, operation: integer, flags: [inner], frequency: 20}
- {id: 2, text: more, operation: branch, flags: [inner], frequency: 20}
- {id: 3, text: load, operation: load, flags: [inner, may-trap], frequency: 20}
- {id: 4, text: log, operation: math, flags: [inner], frequency: 20}
- {id: 5, text: sum, operation: move, flags: [state]}
- {id: 6, text: add, operation: float, flags: [inner, live-out], frequency: 20}
edges:
- {from: 1, to: 1, kind: data}
- {from: 1, to: 2, kind: data}
- {from: 0, to: 3, kind: data}
- {from: 1, to: 3, kind: data}
- {from: 3, to: 4, kind: data}
- {from: 4, to: 6, kind: data}
- {from: 5, to: 6, kind: data}
- {from: 6, to: 6, kind: data}
- {from: 6, to: 5, kind: data, carried: true}
- {from: 2, to: 1, kind: control}
- {from: 2, to: 2, kind: control}
- {from: 2, to: 3, kind: control}
- {from: 2, to: 4, kind: control}
- {from: 2, to: 6, kind: control}

#$ cost
#> pipeline, scales
#> parallel, tentative: row j more load log
#> ordered: sum add; recomputed: j more; received: log
