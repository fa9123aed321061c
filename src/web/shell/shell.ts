import { createContext, use } from 'react';
import type { Chance, Language, Patterns } from '#base';
import { findGame } from '#engine';
import type { Kit } from '#print';
import type { Box, Room, Teaching } from '#ui';

export interface PlaylistGame {
  readonly game: string;
  readonly options?: unknown;
  /** Where those options make it longer or shorter than its box says. */
  readonly minutes?: number;
}

/** A ready-made evening: its games for friends in one room, and for friends who can't hear each other. */
export interface Playlist {
  readonly length: 'short' | 'medium' | 'long';
  readonly together: readonly PlaylistGame[];
  readonly apart: readonly PlaylistGame[];
}

/** The home page's catalogues, or all the others. */
export type WordsPart = 'home' | 'rest';

/** All that the app is told of the games that it shows. */
export interface Shell {
  readonly boxes: readonly Box[];
  /** The games that can be printed. The Print page calls it, so that no other page carries them. */
  loadKits?(): Promise<readonly Kit[]>;
  /** One for each length at most. Without this, a host who plans an evening chooses its games. */
  loadPlaylists?(): Promise<readonly Playlist[]>;
  /** For a build that keeps translations out of its scripts: a language's catalogues, by name. */
  loadWords?(language: Language, part: WordsPart): Promise<Record<string, Patterns>>;
  /** Starts a worker whose module calls `serveJobs` for the same games. */
  startWorker(): Worker;
  /** Names this build. A page reloads when its server has another. */
  readonly build?: string;
  /** For tests that play known games. Without it, this browser's dice come from the platform's secure source. */
  readonly chance?: Chance;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('This screen must be rendered inside the app.');
  return shell;
}

const rooms = new Map<Box, Promise<Room>>();

export function openRoom({ boxes }: Shell, game: string): Promise<Room> {
  const box = findGame(boxes, game);
  const room = rooms.get(box) ?? box.open();
  rooms.set(box, room);
  return room;
}

/** For each game that takes packs. */
export function openTeachings({ boxes }: Shell): Promise<Teaching[]> {
  return Promise.all(boxes.flatMap(({ teach }) => teach?.() ?? []));
}

/** Suspends while the game loads. */
export function useRoom(game: string): Room {
  return use(openRoom(useShell(), game));
}
