import { heldSeat, type Key, personOf, type TableState } from '../state/index.ts';
import { knownTo } from './privacy.ts';
import { type TableView, type ViewContext, type ViewParts, Views } from './view.ts';
import type { Recipient } from './viewer.ts';

/** A shared screen is shown no pupil's homework, whoever's it is. */
const knowerOf = ({ key, isTv }: Recipient) => (isTv ? null : key);

/** With `match`, it is turned to that one of the table's matches. */
export function tableView(table: TableState, recipient: Recipient, context: ViewContext, match?: number): TableView {
  return new Views(knownTo(table, knowerOf(recipient)), context).whole(recipient, match);
}

/** Every device's view at one moment. Given the moment before, it keeps what can't have changed. */
export class Viewpoints {
  readonly #table: TableState;
  readonly #context: ViewContext;
  /** All share one, but at homework. */
  readonly #made = new Map<Key | null, { readonly sources: readonly unknown[]; readonly views: Views }>();
  readonly #before?: ReadonlyMap<Key | null, { readonly sources: readonly unknown[]; readonly views: Views }>;

  constructor(table: TableState, context: ViewContext, before?: Viewpoints) {
    this.#table = table;
    this.#context = context;
    this.#before = before === undefined ? undefined : before.#made;
  }

  of(recipient: Recipient): ViewParts {
    const key = this.#table.homework ? knowerOf(recipient) : this.#table.owner;
    const made = this.#made.get(key) ?? this.#make(key);
    this.#made.set(key, made);
    return made.views.of(recipient);
  }

  #make(key: Key | null) {
    const [table, known] = [this.#table, this.#before?.get(key)];
    if (key === table.owner) return { sources: [], views: new Views(table, this.#context, known?.views) };
    const heat = heldSeat(table, personOf(table, key)?.id)?.match;
    const sources = Object.values({ ...this.#context, table: null, ...table, heat, outcomes: null, accounts: null });
    if (known && sources.every((source, index) => source === known.sources[index])) return known;
    return { sources, views: new Views(knownTo(table, key), this.#context) };
  }
}
