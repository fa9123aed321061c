import { useEffect } from 'react';
import { at } from '../../../../base/lists.ts';
import { playCue } from '../../../../ui/device/sound.ts';
import { useBeats } from '../../../../ui/parts/useBeats.ts';
import type { ScreenProps } from '../../../../ui/room.ts';
import { BEAT_SECONDS } from '../../pacing.ts';
import type { View } from '../../rules/view.ts';
import { Swatch } from '../pieces/Emblem.tsx';
import { honoursOf, isAward } from '../selectors/honours.ts';
import { NAMES, REVEAL, scoringRule, tellDemand, tellHonour, tellStarter } from '../wording.ts';
import { Gallery, LINES } from './Gallery.tsx';
import styles from './Reveal.module.css';

const BEATS = ['opening', ...LINES, 'awards', 'prizes'] as const;
export const SCORING_SECONDS = BEATS.map((beat) => BEAT_SECONDS[beat]);

export function Reveal(props: ScreenProps<View>) {
  return <Scoring {...props} passed={useBeats(SCORING_SECONDS)} />;
}

/** The latest round as it stands when some beats have passed: each material, the bonus, the awards, the prizes. */
export function Scoring({ view, names, passed }: ScreenProps<View> & { readonly passed: number }) {
  const beat = BEATS[passed];
  useEffect(() => {
    if (beat && beat !== 'opening') playCue(beat === 'awards' ? 'reveal' : 'place');
  }, [beat]);

  const reveal = view.reveals.at(-1);
  if (!reveal) return null;
  const hasCome = (step: (typeof BEATS)[number]) => BEATS.indexOf(step) <= passed;
  const lit = LINES.find((line) => line === beat);
  const honours = honoursOf(reveal).filter(({ kind }) => hasCome(isAward(kind) ? 'awards' : 'prizes'));
  const ties = honours.filter(({ tie }) => tie);
  const { title, text } = captionOf(beat, view);
  const notes = [
    ...ties.map((won) => tellHonour(won.kind, won, reveal.demand, names)),
    ...(hasCome('prizes') && honours.every(({ kind }) => isAward(kind)) ? [REVEAL.noPrizes] : []),
    ...(!beat && view.step !== 'over' ? [tellStarter(at(names, at(reveal.ranking, view.players - 1)))] : []),
  ];

  return (
    <div className={styles.reveal}>
      <div key={title} className={styles.caption}>
        {lit && <Swatch line={lit} />}
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <Gallery
        sites={reveal.sites}
        names={names}
        options={view.options}
        counted={LINES.filter(hasCome)}
        lit={lit}
        honours={honours}
      />
      <ul className={styles.notes}>
        {(notes.length > 0 ? notes : [tellDemand(reveal.demand)]).map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </div>
  );
}

function captionOf(beat: (typeof BEATS)[number] | undefined, { reveals, options, step }: View) {
  if (!beat) return REVEAL.scored(reveals.length, step === 'over');
  if (beat === 'opening' || beat === 'awards' || beat === 'prizes') return REVEAL[beat];
  return { title: NAMES[beat], text: scoringRule(beat, options) };
}
