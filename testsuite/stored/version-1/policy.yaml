# A dswp policy, for -fplugin-arg-dswp-policy.  See dswp-train(1).
version: 1
weights:
  pipelined: -0.09938
  estimate: -0.1769
  light: -0.03458
  inner-loops: -0.03142
  bold: 0
  sweep: -0.002255
  stages: -0.01117
  ordered: 0.03805
  bottleneck: 0.07831
  on-caller: -0.003874
  values: -0.04259
  streams: -0.06676
  stops: -0.05669
  guard: -0.004987
  latency-bound: 0.06786
  bandwidth-bound: 0.003743
  tiny-blocks: -0.1301
  small-blocks: -0.08057
  large-blocks: 0.05057
  no-prefetch: -0.07425
pins:
- loop: "stored.c:16:21"
  shape: "3ad7e8e56ed3"
  note: "parallel 96% > ordered 4%"
  pipeline: true
  analysis: cautious
  remedies: none
  ordered: as-needed
  cut: "0000001000"
  prefetch: true
