import { createContext, use } from 'react';
import type { Action, PersonView, TableView } from '../../../table/index.ts';
import type { Room } from '../../../ui/room.ts';
import type { Link, LinkState } from '../../link/link.ts';

/** More players than this are a crowd: they are listed rather than drawn, and nobody waits for them all. */
export const CROWD = 8;

/** This device's place at a table: all that the lobby and the game's frame draw from. */
export interface Place extends LinkState {
  readonly table: TableView;
  readonly link: Link;
  readonly room: Room;
  readonly isTv: boolean;
  /** By seat. */
  readonly names: readonly string[];
  act(action: Action): Promise<boolean>;
}

export const PlaceContext = createContext<Place | null>(null);

export function usePlace(): Place {
  const place = use(PlaceContext);
  if (!place) throw new Error('This screen must be rendered inside a table.');
  return place;
}

/** The viewer, if they are a guest or have made a claim. */
export function ownGuest({ guests, person }: TableView): PersonView | undefined {
  return guests.find(({ id }) => id === person);
}

export function botSeats({ seats }: TableView): number[] {
  return [...seats.keys()].filter((seat) => seats[seat]?.bot);
}

/** Guests, but for those who only ask for a seat back. */
export function watchers({ guests }: TableView): PersonView[] {
  return guests.filter(({ claims }) => claims === null);
}
