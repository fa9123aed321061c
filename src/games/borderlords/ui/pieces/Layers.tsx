import { INK, type Layer } from '../../art/layers.ts';

/** Draws a picture inside an SVG. */
export function Layers({ of: layers }: { of: readonly Layer[] }) {
  return (
    <g stroke={INK} strokeLinejoin="round" strokeLinecap="round">
      {layers.map(({ path, fill = 'none', line = 0 }) => (
        <path key={path} d={path} fill={fill} strokeWidth={line} />
      ))}
    </g>
  );
}
