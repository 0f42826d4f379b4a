# for (i = 0; i < n; i++) { v = work (i); if (v < 0) break; b[i] = v; }
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: work, operation: call, extra_cycles: 200}
- {id: 1, text: break, operation: branch, flags: [exit]}
- {id: 2, text: store, operation: store, flags: [effect, may-trap]}
edges:
- {from: 0, to: 1, kind: data}
- {from: 0, to: 2, kind: data}

#$ cost
#> pipeline, scales
#> parallel, tentative: work break
#> parallel: store; received: work
