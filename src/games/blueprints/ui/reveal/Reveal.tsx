import { useEffect } from 'react';
import { inWords } from '#base';
import { playCue, type ScreenProps, useBeats } from '#ui';
import { BEAT_SECONDS } from '../../pacing.ts';
import { nameOf } from '../../rules/names.ts';
import { LINES } from '../../rules/scoring.ts';
import type { View } from '../../rules/view.ts';
import { message, say } from '../messages/index.ts';
import { Swatch } from '../pieces/Emblem.tsx';
import { scoringRule } from '../selectors/descriptions.ts';
import { honoursOf, isAward } from '../selectors/honours.ts';
import { tellDemand, tellHonour, tellStarter } from '../selectors/news.ts';
import { Gallery } from './Gallery.tsx';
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
    ...ties.map((won) => tellHonour(won, reveal, names)),
    ...(hasCome('prizes') && honours.every(({ kind }) => isAward(kind)) ? [message('reveal.noPrizes')] : []),
    ...(!beat && view.step !== 'over' ? [tellStarter(reveal, names)] : []),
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
        {(notes.length > 0 ? notes : [tellDemand(reveal.demand)]).map(inWords).map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </div>
  );
}

function captionOf(beat: (typeof BEATS)[number] | undefined, { reveals, options, step }: View) {
  if (!beat) {
    const text = say(step === 'over' ? 'reveal.lastOfGame' : 'reveal.faceDown');
    return { title: say('reveal.scored', { round: reveals.length }), text };
  }
  if (beat === 'opening' || beat === 'awards' || beat === 'prizes') {
    return { title: say(`reveal.${beat}.title`), text: say(`reveal.${beat}.text`) };
  }
  return { title: inWords(nameOf(beat)), text: inWords(scoringRule(beat, options)) };
}
