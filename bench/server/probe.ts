/** Loaded into each server that is measured. It prints its CPU time on SIGUSR2, and its memory on SIGURG. */
export interface Memory {
  /** Bytes of JavaScript objects and buffers that are still in use. */
  readonly retained: number;
  readonly resident: number;
}

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  console.log((user + system) / 1e6);
});

process.on('SIGURG', () => {
  gc?.();
  gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  const memory: Memory = { retained: heapUsed + external, resident: rss };
  console.log(JSON.stringify(memory));
});
