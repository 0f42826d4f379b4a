# for (p = head; p; p = p->next) sum += work (p->value);
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: p, operation: move, flags: [state]}
- {id: 1, text: value, operation: load, flags: [may-trap]}
- {id: 2, text: next, operation: load, flags: [may-trap]}
- {id: 3, text: end, operation: branch, flags: [exit, signalled]}
- {id: 4, text: work, operation: call, extra_cycles: 200}
- {id: 5, text: sum, operation: move, flags: [state]}
- {id: 6, text: add, operation: float, flags: [live-out]}
edges:
- {from: 0, to: 1, kind: data}
- {from: 0, to: 2, kind: data}
- {from: 2, to: 0, kind: data, carried: true}
- {from: 2, to: 3, kind: data}
- {from: 1, to: 4, kind: data}
- {from: 4, to: 6, kind: data}
- {from: 5, to: 6, kind: data}
- {from: 6, to: 5, kind: data, carried: true}

#$ cost
#> pipeline, scales
#> ordered: p next end
#> parallel: value work; received: p end
#> ordered: sum add; received: end work

#$ straight
#> pipeline
#> ordered: p value next end work
#> ordered: sum add; received: end work

#$ greedy
#> pipeline
#> ordered: p value next end work
#> ordered: sum add; received: end work
