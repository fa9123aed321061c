import { createContext, use, useEffect, useSyncExternalStore } from 'react';
import { type Action, isSlow, type PersonView, type TableView } from '#table';
import type { Box, Room } from '#ui';
import type { ClientState, TableClient } from '../../client/index.ts';

/** More players than this are a crowd: they are listed rather than drawn, and nobody waits for them all. */
export const CROWD = 8;

/** All that a table's lobby, frame and screens draw from. */
export interface TableContext extends Pick<ClientState, 'connection' | 'local'> {
  readonly table: TableView;
  readonly client: TableClient;
  readonly room: Room;
  readonly isTv: boolean;
  /** By seat. */
  readonly names: readonly string[];
  act(action: Action): Promise<boolean>;
}

export const TableContext = createContext<TableContext | null>(null);

export function useTable(): TableContext {
  const context = use(TableContext);
  if (!context) throw new Error('This screen must be rendered inside a table.');
  return context;
}

/** The requests that the table has not yet answered, oldest first. */
export function usePending(): ClientState['pending'] {
  const { state } = useTable().client;
  return useSyncExternalStore(state.subscribe, state.get).pending;
}

/** The actions of one type that the table has not yet answered, oldest first. */
export function useUnanswered<Type extends Action['type']>(type: Type): Extract<Action, { type: Type }>[] {
  return usePending()
    .flatMap((request) => (request.type === 'action' ? [request.action] : []))
    .filter((action): action is Extract<Action, { type: Type }> => action.type === type);
}

/** The viewer, if they are a guest or have made a claim. */
export function ownGuest({ guests, person }: TableView): PersonView | undefined {
  return guests.find(({ id }) => id === person);
}

export function isMuted({ muted, person }: TableView): boolean {
  return person !== null && muted.includes(person);
}

export function botSeats({ seats }: TableView): number[] {
  return [...seats.keys()].filter((seat) => seats[seat]?.bot);
}

/** Guests, but for those who only ask for a seat back. */
export function watchers({ guests }: TableView): PersonView[] {
  return guests.filter(({ claims }) => claims === null);
}

/** Guests who want a seat. */
export function waiting(table: TableView): PersonView[] {
  return watchers(table).filter(({ wish }) => wish === 'play');
}

export function isAway({ isHuman, isConnected, mayBeOffline }: PersonView): boolean {
  return isHuman && !isConnected && !mayBeOffline;
}

/** Seconds count. A slow table's deadline is hours away. */
export function isAgainstClock(table: TableView): boolean {
  return table.deadline !== null && !isSlow(table);
}

/** A game's own time limits apply. */
export function hasClocks(table: TableView): boolean {
  return table.settings.clocks && !isSlow(table);
}

/** A slow table is offered no game that needs its players there together. */
export function suitsPace(table: TableView, { needsPresence }: Pick<Box, 'needsPresence'>): boolean {
  return !(needsPresence && isSlow(table));
}

/** Every match of the heat, as its audience sees it, for as long as the caller is drawn and wants it. `null` until it has come. */
export function useWall(isWanted = true): TableView['wall'] {
  const { table, client } = useTable();
  useEffect(() => (isWanted ? client.openWall?.() : undefined), [client, isWanted]);
  return table.wall;
}

/** Homework, a daily challenge, or a pack that is tried on this device. The bots there wait for the pupil, however long. */
export function isSelfPaced({ table, local }: Pick<TableContext, 'table' | 'local'>): boolean {
  const isTrial = local?.mode === 'solo' && table.pack !== null;
  return table.deadline === null && (table.homework !== null || isTrial || local?.mode === 'daily');
}
