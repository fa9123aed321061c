import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export type Metrics = ReturnType<typeof createMetrics>;

/** Figures for the whole process. None names a table or a person. */
export function createMetrics() {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `paravent_${name}`, help, registers: [registry] });
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  return {
    registry,
    moves: new Counter(named('moves_total', "People's and scripts' moves that were acknowledged.")),
    problems: new Counter({
      ...named('problems_total', 'Refusals and faults, by error code.'),
      labelNames: ['code'],
    }),
    dropped: new Counter({
      ...named('sockets_dropped_total', 'Sockets that we cut, by cause.'),
      labelNames: ['cause'],
    }),
    notices: new Counter({
      ...named('notices_total', 'Requests to push services, by outcome.'),
      labelNames: ['outcome'],
    }),
    commits: new Histogram({
      ...named('commit_seconds', 'The time taken to store a group of steps.'),
      buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    }),
    gauge(name: string, help: string, read: () => number): void {
      const gauge: Gauge = new Gauge({ ...named(name, help), collect: () => gauge.set(read()) });
    },
  };
}
