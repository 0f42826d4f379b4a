# for (i = 0; i < n; i++) { x = f (x); y = g (y, x); z = h (z, y); }
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: x, operation: move, flags: [state]}
- {id: 1, text: f, operation: call, extra_cycles: 60}
- {id: 2, text: y, operation: move, flags: [state]}
- {id: 3, text: g, operation: call, extra_cycles: 60}
- {id: 4, text: z, operation: move, flags: [state]}
- {id: 5, text: h, operation: call, extra_cycles: 60, flags: [live-out]}
edges:
- {from: 0, to: 1, kind: data}
- {from: 1, to: 0, kind: data, carried: true}
- {from: 1, to: 3, kind: data}
- {from: 2, to: 3, kind: data}
- {from: 3, to: 2, kind: data, carried: true}
- {from: 3, to: 5, kind: data}
- {from: 4, to: 5, kind: data}
- {from: 5, to: 4, kind: data, carried: true}

#$ cost
#> pipeline, scales
#> ordered: x f
#> ordered: y g; received: f
#> ordered: z h; received: g

#$ straight
#> pipeline
#> ordered: x f y g
#> ordered: z h; received: g

#$ greedy
#> pipeline, scales
#> ordered: x f
#> ordered: y g; received: f
#> ordered: z h; received: g
