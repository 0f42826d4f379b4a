# A dswp policy, for -fplugin-arg-dswp-policy.  See dswp-train(1).
version: 1
weights:
  pipelined: -0.07869
  estimate: -0.1677
  light: -0.03345
  inner-loops: -0.01973
  bold: 0
  sweep: -0.001572
  stages: -0.02857
  ordered: 0.03277
  bottleneck: 0.07537
  on-caller: -0.007444
  values: -0.0356
  streams: -0.06544
  stops: -0.05513
  guard: 0.008086
  latency-bound: 0.07366
  bandwidth-bound: 0.001133
  tiny-blocks: -0.08007
  small-blocks: -0.003581
  large-blocks: 0.0184
  no-prefetch: -0.06198
pins: []
