export const INK = '#29211b';
export const SOFT_INK = '#5c5146';
export const WHITE = '#ffffff';

/** A `#rrggbb` colour thinned with white, from 0 for none of it to 1 for all. Areas are tinted, to spare ink. */
export function tint(colour: string, strength: number): string {
  return colour.replace(/[\da-f]{2}/gi, (channel) =>
    Math.round(255 - strength * (255 - Number.parseInt(channel, 16)))
      .toString(16)
      .padStart(2, '0'),
  );
}
