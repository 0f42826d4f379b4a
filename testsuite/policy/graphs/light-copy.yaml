# for (i = 0; i < n; i++) b[i] = a[i];
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: load, operation: load, flags: [may-trap]}
- {id: 1, text: store, operation: store, flags: [effect, may-trap]}
edges:
- {from: 0, to: 1, kind: data}

#$ cost
#> too light
