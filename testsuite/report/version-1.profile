format: dswp-profile
version: 1
entries:
- program: 1787589603
  built: "1799076232.097330816"
  cut_short: false
  coarse: false
  tallies:
  - [0, 0, 0, 10626, 0]
  - [1, 1, 1, 10626, 10626]
  - [4, 1, 100, 3400, 826]
  - [11, 1, 99, 4752, 48]
  facts:
  - [0, 1, 0, 0, 0, 0, 3, 0, 1, 0]
  - [4, 11, 0, 0, 0, 0, 4, 0, 1, 0]
  - [7, 13, 1, 4, 11, 0, 0, 0, 99, 0]
  - [7, 15, 1, 4, 11, 0, 0, 0, 1, 0]
  - [7, 18, 1, 4, 11, 0, 2, 0, 99, 0]
  - [13, 18, 11, 0, 0, 0, 1, 0, 99, 0]
  - [18, 15, 11, 0, 0, 0, 0, 1, 98, 98]
  - [18, 22, 1, 11, 0, 0, 0, 0, 1, 0]
  - [0, 24, 0, 0, 1, 0, 0, 0, 1, 0]
  - [24, 25, 1, 0, 0, 0, 1, 0, 1, 0]
  functions:
  - {function: "06ae7c2331c50274", first: 1}
- {function: "06ae7c2331c50274", files: [{path: "/sample/old.c", digest: "91af75dca0fb656c"}], points: [{kind: function, line: 4, text: "main"}, {line: 6, cycles: 0.296875}, {line: 7, cycles: 1}, {kind: loop, line: 7, column: 21}, {parent: 3, line: 7}, {parent: 3, line: 8, cycles: 1}, {parent: 3, line: 8, cycles: 1, text: "a[i]", object: "a"}, {parent: 3, line: 7, cycles: 0.296875}, {kind: exit, parent: 3, line: 7, cycles: 1, is_fixed: true}, {line: 9, cycles: 0.875}, {kind: loop, line: 9, column: 21}, {parent: 10, line: 9}, {parent: 10, line: 10, cycles: 0.6875, text: "a[i]", object: "a", update: "+"}, {parent: 10, line: 10, cycles: 0.296875}, {parent: 10, line: 10, cycles: 0.6875, text: "a[...]", object: "a"}, {parent: 10, line: 10, cycles: 1}, {parent: 10, line: 10, cycles: 1}, {parent: 10, line: 10, cycles: 1, text: "a[i]", object: "a", update: "+"}, {parent: 10, line: 9, cycles: 0.296875}, {kind: exit, parent: 10, line: 9, cycles: 1, is_fixed: true}, {line: 11, cycles: 0.296875}, {line: 11, cycles: 0.6875, text: "a[...]", object: "a"}, {line: 11, cycles: 205, text: "printf"}, {parent: 22, line: 11, text: "the output", object: "#4", is_fixed: true}, {parent: 22, line: 11, text: "the output", object: "#4", is_fixed: true}, {cycles: 1}], flows: [{from: 8, to: 3, is_carried: true}, {from: 19, to: 10, is_carried: true}, {from: 1, to: 2}, {from: 2, to: 4}, {from: 4, to: 5}, {from: 2, to: 5}, {from: 4, to: 6}, {from: 5, to: 6}, {from: 2, to: 6}, {from: 4, to: 7}, {from: 2, to: 7}, {from: 1, to: 8}, {from: 7, to: 8}, {from: 2, to: 8}, {from: 1, to: 9}, {from: 2, to: 9}, {from: 9, to: 11}, {from: 11, to: 12}, {from: 9, to: 12}, {from: 11, to: 13}, {from: 9, to: 13}, {from: 13, to: 14}, {from: 9, to: 14}, {from: 14, to: 15}, {from: 9, to: 15}, {from: 12, to: 16}, {from: 15, to: 16}, {from: 9, to: 16}, {from: 11, to: 17}, {from: 16, to: 17}, {from: 9, to: 17}, {from: 11, to: 18}, {from: 9, to: 18}, {from: 1, to: 19}, {from: 18, to: 19}, {from: 9, to: 19}, {from: 20, to: 21}, {from: 21, to: 22}], loops: [{point: 10, remark: "its 99 iterations at most are too little work to share", obstacle: "its 99 iterations at most are too little work to share"}, {point: 3, remark: "its 100 iterations at most are too little work to share", obstacle: "its 100 iterations at most are too little work to share"}], objects: []}
end: true
