import { inWords, sentences, type Text } from '#base';
import type { SolutionProps } from '#ui';
import { type BestBuilding, buildingOf, type Placement } from '../../puzzles/best-building.ts';
import { parseDie } from '../../puzzles/notation.ts';
import { bestOnPlan, obviousBuilding, pointsOf } from '../../puzzles/search.ts';
import { type Building, parseBuilding } from '../../rules/building.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { score } from '../../rules/scoring.ts';
import { Gallery } from '../reveal/Gallery.tsx';
import { message, say } from './messages/index.ts';
import styles from './Puzzle.module.css';

/** The best building beside the obvious one, with what each die earns. A solver sees their own, which is as good. */
export function BuildingSolution({ puzzle, answer }: SolutionProps<BestBuilding, readonly Placement[]>) {
  const { card } = puzzle;
  const best = answer ? buildingOf(puzzle, answer) : parseBuilding(puzzle.best);
  const obvious = obviousBuilding(card, puzzle.dice.map(parseDie));
  return (
    <div className={styles.solution}>
      <Gallery
        sites={[best, obvious].map((building) => ({ card, building }))}
        names={[say(answer ? 'building.yours' : 'building.best'), say('building.obvious')]}
        options={USUAL_OPTIONS}
        hasBadges={false}
      />
      <p>{inWords(sentences(reasonsFor(puzzle, best, obvious)))}</p>
    </div>
  );
}

function reasonsFor({ card, dice, points }: BestBuilding, best: Building, obvious: Building): Text[] {
  const [ours, theirs] = [score(best, card, USUAL_OPTIONS), score(obvious, card, USUAL_OPTIONS)];
  const leads = (['wood', 'stone'] as const).map((material) => ({ material, lead: ours[material] - theirs[material] }));
  const onPlan = pointsOf(bestOnPlan(card, dice.map(parseDie)), card);
  return [
    message('building.trap', { points: theirs.total }),
    ...leads.flatMap(({ material, lead }) => (lead > 0 ? message(`building.gains.${material}`, { count: lead }) : [])),
    ...leads.flatMap(({ material, lead }) => (lead < 0 ? message(`building.loses.${material}`, { count: -lead }) : [])),
    ...(onPlan < points ? [message('building.offPlan', { points: onPlan })] : []),
  ];
}
