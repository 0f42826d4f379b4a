# for (i = 0; i < n; i++) b[i] = log (a[i]);
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: load, operation: load, flags: [may-trap], size: 8, line: 2}
- {id: 1, text: log, operation: math, flags: [sets-errno], size: 8, line: 2}
- {id: 2, text: store, operation: store, flags: [effect, may-trap], line: 2}
edges:
- {from: 0, to: 1, kind: data}
- {from: 1, to: 2, kind: data}

#$ cost
#> pipeline, scales
#> parallel: load log store
