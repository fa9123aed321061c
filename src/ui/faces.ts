/** Shapes are drawn in a square of 64, of which a circle shows. A fill of `none` makes a line. */
export type Shapes = readonly (readonly [path: string, fill: string])[];

/** A bot's portrait. The app adds its eyes, at (25, 34) and (39, 34), and its mouth, around (32, 44). */
export interface Face {
  readonly ground: string;
  /** From the back to the front. */
  readonly head: Shapes;
  readonly eyes: 'dizzy' | 'happy' | 'wide' | 'calm' | 'sly' | 'stern';
  readonly mouth?: 'grin' | 'smile' | 'smirk' | 'flat' | 'gasp';
  /** Drawn over the eyes and the mouth. */
  readonly trimmings?: Shapes;
  /** In degrees, clockwise. */
  readonly tilt?: number;
}
