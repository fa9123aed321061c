/** Loaded into each server that is measured. On SIGUSR2 it prints what the process has used, around a collection. */
export interface Usage {
  /** Of all its threads, before and after the collection, so that a span can leave that out. */
  readonly cpuSeconds: readonly [number, number];
  /** Bytes of JavaScript objects and buffers that are still in use. */
  readonly retained: number;
  readonly resident: number;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

process.on('SIGUSR2', () => {
  const before = cpuSeconds();
  gc?.();
  gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  const usage: Usage = { cpuSeconds: [before, cpuSeconds()], retained: heapUsed + external, resident: rss };
  console.log(JSON.stringify(usage));
});
