/** The middle value. A shared machine's speed drifts, so the benchmarks take a ratio in each run and report the median. */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
