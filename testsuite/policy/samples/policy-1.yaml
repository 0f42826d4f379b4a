# A policy in format version 1, with every key.  It must always open.
version: 1
weights:
  pipelined: 0.1
  estimate: -0.05
  light: 0
  inner-loops: 0
  bold: 0
  sweep: 0
  stages: -0.02
  ordered: 0
  bottleneck: 0
  on-caller: 0
  values: 0
  streams: 0
  stops: 0
  guard: 0
  latency-bound: 0
  bandwidth-bound: 0
  tiny-blocks: -0.2
  small-blocks: 0
  large-blocks: 0
  no-prefetch: -0.3
table:
- {state: [10, 0, 1, 1, 6], above: 1.203, below: 1.248}
pins:
- loop: "app.c:21:22"
  shape: "000000000000"
  note: "parallel 92% > ordered 8%, blocks of 512"
  pipeline: true
  analysis: cautious
  remedies: none
  ordered: as-needed
  cut: "00000000000000000010"
  block: 512
  prefetch: true
