# A dswp policy, for -fplugin-arg-dswp-policy.  See dswp-train(1).
version: 1
weights:  # trained 2c0a3159
  pipelined: -0.06212
  estimate: -0.1441
  light: -0.02566
  inner-loops: -0.03142
  bold: 0
  sweep: -0.002255
  stages: 0.001339
  ordered: 0.04939
  bottleneck: 0.08275
  on-caller: -0.003874
  values: -0.03322
  streams: -0.06676
  stops: -0.05669
  guard: -0.004987
  latency-bound: 0.06786
  bandwidth-bound: 0.003743
  tiny-blocks: -0.1301
  small-blocks: -0.0193
  large-blocks: 0.0503
  no-prefetch: -0.07425
pins: []
