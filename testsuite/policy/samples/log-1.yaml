# A trial log in format version 1.  It must always open.
version: 1
measurements:
- {program: "9341feb7dd6c43a9", result: timed, runs: 5, speedup: 1.1569672067259806, seconds: 0.038148446, iteration_ns: 12.716148666666667, pin: {loop: "app.c:21:22", shape: "218027b28663", note: "parallel 92% > ordered 8%", pipeline: true, analysis: cautious, remedies: none, ordered: as-needed, cut: "00000000000000000010", prefetch: true}}
- {program: "9341feb7dd6c43a9", result: timed, runs: 1, speedup: 0.91435230636129428, seconds: 0.038148446, iteration_ns: 12.716148666666667, pin: {loop: "app.c:21:22", shape: "218027b28663", note: "ordered 73% > ordered 27%", pipeline: true, analysis: cautious, remedies: inspect, ordered: all, cut: "00000000000000001111", prefetch: true}}
- {program: "9341feb7dd6c43a9", result: hung, runs: 0, speedup: 1, seconds: 0, iteration_ns: 0, pin: {loop: "app.c:21:22", shape: "218027b28663", note: "ordered 27% > ordered 73%", pipeline: true, analysis: cautious, remedies: inspect, ordered: all, cut: "00000001111111111110", prefetch: true}}
