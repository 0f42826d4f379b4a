format: dswp-profile
version: 1
entries:
- program: 3880611304
  built: "1799178081.905729126"
  cut_short: false
  coarse: false
  tallies:
  - [0, 0, 0, 207915012, 0]
  - [1, 1, 1, 207915012, 207915012]
  - [2, 1, 199999, 57112516, 284]
  - [14, 1, 1, 150800008, 150800008]
  - [19, 1, 1, 150800008, 150800008]
  - [20, 1, 200000, 150800000, 754]
  facts:
  - [0, 1, 0, 0, 0, 0, 3, 0, 1, 0]
  - [0, 6, 0, 0, 1, 0, 0, 0, 1, 0]
  - [10, 6, 2, 0, 0, 0, 0, 1, 199998, 199998]
  - [2, 14, 0, 0, 0, 0, 4, 0, 1, 0]
  - [14, 19, 0, 0, 0, 0, 3, 0, 1, 0]
  - [0, 24, 0, 0, 1, 0, 0, 0, 1, 0]
  - [10, 24, 1, 2, 14, 0, 0, 0, 199999, 0]
  - [0, 16, 0, 0, 1, 0, 0, 0, 1, 0]
  - [16, 17, 1, 0, 0, 0, 1, 0, 1, 0]
  functions:
  - {function: "b34f565c885b7a7d", first: 19}
  - {function: "59ff4d9cadbe8766", first: 1}
- {function: "b34f565c885b7a7d", files: [{path: "/tmp/dswp-sample/stored.c", digest: "25bad281d7a0bc3f"}], points: [{kind: function, line: 13, text: "total"}, {kind: loop, line: 16, column: 21}, {kind: state, parent: 1, line: 17, text: "sum", update: "+"}, {parent: 1, line: 16}, {parent: 1, line: 16}, {parent: 1, line: 17, cycles: 0.6875, text: "values[i]", object: "values stored.c:10"}, {parent: 1, line: 17, cycles: 30, text: "sin", is_fixed: true}, {parent: 1, line: 17, cycles: 30, text: "exp"}, {parent: 1, line: 17, cycles: 1}, {parent: 1, line: 17, cycles: 30, text: "log"}, {parent: 1, line: 17, cycles: 1}, {parent: 1, line: 16, cycles: 0.296875}, {parent: 1, line: 16, cycles: 0.296875}, {kind: exit, parent: 1, line: 16, cycles: 1, is_fixed: true}, {line: 17}, {line: 18, cycles: 1}], flows: [{from: 13, to: 1, is_carried: true}, {from: 10, to: 2, is_carried: true}, {from: 3, to: 5}, {from: 5, to: 6}, {from: 6, to: 7}, {from: 7, to: 8}, {from: 8, to: 9}, {from: 9, to: 10}, {from: 2, to: 10}, {from: 3, to: 11}, {from: 4, to: 12}, {from: 12, to: 13}, {from: 10, to: 14}, {from: 13, to: 14}, {from: 13, to: 14}, {from: 14, to: 15}], loops: [{point: 1, is_pipelined: true, remark: "2 stages (parallel, ordered), estimated 2.0x on 2 threads", takes_pragma: true}], objects: []}
- {function: "59ff4d9cadbe8766", files: [{path: "/tmp/dswp-sample/stored.c", digest: "25bad281d7a0bc3f"}], points: [{kind: function, line: 22, text: "main"}, {kind: loop, line: 24, column: 21}, {parent: 1, line: 24}, {parent: 1, line: 24}, {parent: 1, line: 25, cycles: 0.296875}, {parent: 1, line: 25, cycles: 0.6875, text: "values[...]", object: "values stored.c:10"}, {parent: 1, line: 25, cycles: 30, text: "cos", is_fixed: true}, {parent: 1, line: 25, cycles: 1}, {parent: 1, line: 25, cycles: 1}, {parent: 1, line: 25, cycles: 1, text: "values[i]", object: "values stored.c:10"}, {parent: 1, line: 24, cycles: 0.296875}, {parent: 1, line: 24, cycles: 0.296875}, {kind: exit, parent: 1, line: 24, cycles: 1, is_fixed: true}, {kind: call, line: 26, cycles: 5, text: "total"}, {line: 26, cycles: 205, text: "printf"}, {parent: 14, line: 26, text: "the output", object: "#4", is_fixed: true}, {parent: 14, line: 26, text: "the output", object: "#4", is_fixed: true}, {cycles: 1}], flows: [{from: 12, to: 1, is_carried: true}, {from: 2, to: 4}, {from: 4, to: 5}, {from: 5, to: 6}, {from: 2, to: 7}, {from: 6, to: 8}, {from: 7, to: 8}, {from: 2, to: 9}, {from: 8, to: 9}, {from: 2, to: 10}, {from: 3, to: 11}, {from: 11, to: 12}, {from: 13, to: 14}], loops: [{point: 1, remark: "the read of 'values[...]' (line 25) depends on the write of 'values[i]' (line 25) in an earlier iteration", takes_pragma: true, gains_by_pragma: true}], objects: [{loop: 1, object: "values stored.c:10", is_kept: true, can_be_named: true, is_static: true, text: "values", line: 10}]}
end: true
