# for (i = 0; i < n; i++) print (work (i));
# SPDX-License-Identifier: GPL-3.0-or-later
version: 1
nodes:
- {id: 0, text: work, operation: call, extra_cycles: 400}
- {id: 1, text: print, operation: call, extra_cycles: 50,
   flags: [effect, on-caller]}
edges:
- {from: 0, to: 1, kind: data}

#$ cost
#> pipeline, scales
#> parallel: work
#> ordered, on the caller: print; received: work
