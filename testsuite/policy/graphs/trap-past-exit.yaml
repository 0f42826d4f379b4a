# As late-exit.yaml, but the work may trap, so it cannot run ahead.
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: work, operation: call, extra_cycles: 200, flags: [may-trap]}
- {id: 1, text: break, operation: branch, flags: [exit]}
- {id: 2, text: store, operation: store, flags: [effect, may-trap]}
edges:
- {from: 0, to: 1, kind: data}
- {from: 0, to: 2, kind: data}

#$ cost
#> not exact: work
