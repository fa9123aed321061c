import { parseBuilding } from '../../rules/building.ts';
import type { Material } from '../../rules/dice.ts';
import type { Options } from '../../rules/options.ts';
import { Annotations } from './Annotations.tsx';
import { Drawing } from './Drawing.tsx';
import { closeFrameFor, drawnHeight } from './layout.ts';

const EXAMPLES: Readonly<Record<Material, string>> = {
  glass: '. . . / W1G6 G3 .',
  wood: '. . . / G1 W3S4 .',
  stone: '. . . / . S1S2S4 .',
  recycled: '. . . / R1 R3R5 .',
};

/** A few dice that show how a material scores. */
export function Example({ material, options }: { readonly material: Material; readonly options: Options }) {
  const building = parseBuilding(EXAMPLES[material]);
  return (
    <Drawing
      card={null}
      building={building}
      frame={closeFrameFor((space) => drawnHeight(null, building, space), 4)}
      notes={<Annotations building={building} materials={[material]} options={options} />}
    />
  );
}
