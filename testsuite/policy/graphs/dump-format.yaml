# The form of a dump.  The operations are free, so that the estimates shown do
# not follow the latency model.
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
loop: 12
nodes:
- {text: true, operation: move, extra_cycles: 40, size: 8, line: 3}
- {operation: move, frequency: 0.5, flags: [effect, may-trap]}
edges:
- {from: 0, to: 1, kind: data}
- {from: 1, to: 0, kind: memory, carried: true, possible: true, remedy: 0}
remedies:
- {kind: range}

#$ cost yaml
#> version: 1
#> loop: "12"
#> nodes:
#> - {id: 0, operation: move, extra_cycles: 40, size: 8, line: 3, text: "true"}
#> - {id: 1, operation: move, flags: [effect, may-trap], frequency: 0.5}
#> edges:
#> - {from: 0, to: 1, kind: data}
#> - {from: 1, to: 0, kind: memory, carried: true, possible: true, remedy: 0}
#> remedies:
#> - {id: 0, kind: range}
#> plan:
#>   sequential_cycles: 40
#>   tentative_stages: 0
#>   remedies_used: [0]
#>   stages:
#>   - kind: parallel
#>     on_caller: false
#>     cycles: 40
#>     bound: compute
#>     owned: [0, 1]
#>     recomputed: []
#>     received: []
