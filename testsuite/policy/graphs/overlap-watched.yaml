# for (i = 0; i < n; i++) b[i] = work (*a[i]);  where a[i] may point into b
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: load, operation: load, flags: [may-trap]}
- {id: 1, text: work, operation: call, extra_cycles: 200}
- {id: 2, text: store, operation: store, flags: [effect, may-trap]}
edges:
- {from: 0, to: 1, kind: data}
- {from: 1, to: 2, kind: data}
- {from: 0, to: 2, kind: memory, possible: true, remedy: 0}
- {from: 2, to: 0, kind: memory, carried: true, possible: true, remedy: 0}
remedies:
- {kind: watch, node: 0, cycles: 2}

#$ cost
#> pipeline, scales
#> parallel, tentative: load work
#> parallel: store; received: work
#> remedy 0: watch

#$ cost dot
#> digraph loop {
#>   label="";
#>   labelloc=t;
#>   node [shape=box];
#>   n0 [label="0: load\nload, may-trap"];
#>   n1 [label="1: work\ncall"];
#>   n2 [label="2: store\nstore, effect, may-trap"];
#>   subgraph cluster_0 {
#>     label="stage 0: parallel, tentative";
#>     n0;
#>     n1;
#>   }
#>   subgraph cluster_1 {
#>     label="stage 1: parallel";
#>     n2;
#>   }
#>   n0 -> n1 [label=""];
#>   n1 -> n2 [label=""];
#>   n0 -> n2 [label="memory (watch)", style=dashed];
#>   n2 -> n0 [label="memory (watch)", color=red, constraint=false, style=dashed];
#> }
