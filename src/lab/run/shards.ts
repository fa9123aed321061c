/** A share of a run, as a file that carries its sums to the machine that merges them. */

import * as z from 'zod';
import { at, hash, inWords, parse, parseJson, Refusal, range } from '#base';
import { SUMS, Totals } from '../stats/index.ts';
import type { Shard } from './blocks.ts';
import { type Experiment, experimentSchema, MOST_VARIANTS } from './experiment.ts';
import { message } from './messages/index.ts';

export const MOST_SHARDS = 10_000;

const exactSum = z.string().regex(/^-?\d+$/);

const contentSchema = z.object({
  /** Of the program: another version's bots may play differently. */
  version: z.string(),
  experiment: experimentSchema,
  shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(MOST_SHARDS) }),
  sums: z.array(z.tuple([z.int().min(0).lt(MOST_VARIANTS), z.string(), z.string(), z.array(exactSum).length(SUMS)])),
});

const shardSchema = contentSchema.extend({ checksum: z.int() });

export function formatShard(version: string, experiment: Experiment, shard: Shard, totals: Totals): string {
  const sums = totals
    .rows()
    .map(([variant, measure, label, exact]) => [variant, measure, inWords(label), exact.map(String)]);
  const content = contentSchema.parse({ version, experiment, shard, sums });
  return `${JSON.stringify({ ...content, checksum: checksumOf(content) })}\n`;
}

/** Of what the schema gives back, so that the file's spacing and the order of its fields don't matter. */
function checksumOf(content: z.infer<typeof contentSchema>): number {
  return hash(JSON.stringify(content), 1);
}

/** Takes shards in any order, and holds only their totals. */
export class ShardMerger {
  readonly #totals = new Totals();
  readonly #seen: number[] = [];
  readonly #version: string;
  #run: { experiment: Experiment; count: number } | undefined;

  constructor(version: string) {
    this.#version = version;
  }

  add(text: string): void {
    const input = parseJson(text);
    if (!Object.hasOwn(input ?? {}, 'shard')) throw new Refusal('malformed', message('shard.notOne'));
    const { checksum, ...content } = parse(shardSchema, input);
    if (checksum !== checksumOf(content)) throw new Refusal('damaged', message('shard.changed'));
    const { version, experiment, shard, sums } = content;
    if (version !== this.#version) {
      throw new Refusal('other-run', message('shard.otherVersion', { version, own: this.#version }));
    }
    const run = { experiment, count: shard.count };
    this.#run ??= run;
    if (JSON.stringify(run) !== JSON.stringify(this.#run)) {
      throw new Refusal('other-run', message('shard.otherRun'));
    }
    if (this.#seen.includes(shard.index)) throw new Refusal('repeated', message('shard.twice', { index: shard.index }));
    this.#seen.push(shard.index);
    this.#totals.add(sums.map(([variant, measure, label, exact]) => [variant, measure, label, exact.map(BigInt)]));
  }

  finish(): { experiment: Experiment; totals: Totals } {
    if (!this.#run) throw new Refusal('missing-shard', message('shard.none'));
    const { experiment, count } = this.#run;
    const missing = range(count).filter((index) => !this.#seen.includes(index + 1));
    if (missing.length === 0) return { experiment, totals: this.#totals };
    throw new Refusal('missing-shard', message('shard.missing', { index: at(missing, 0) + 1, count }));
  }
}
