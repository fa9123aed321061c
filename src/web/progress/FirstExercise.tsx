import { useEffect } from 'react';
import { LinkButton } from '#ui';
import { Progress } from '../lab/index.ts';
import { Page, Panel } from '../parts/index.ts';
import { goInstead, href } from '../shell/index.ts';
import { exercisesIn } from './form.ts';
import { linkTo } from './links.ts';
import { say } from './messages/index.ts';
import { type Played, useReviewing } from './useForm.ts';

/** Gives way to the costliest mistake, as soon as there is one. */
export function FirstExercise({ played }: { played: readonly Played[] }) {
  const reviewed = useReviewing(played);
  const [first] = exercisesIn(played.flatMap(({ counted }) => counted));
  const link = first && linkTo(first);
  useEffect(() => {
    if (link) goInstead(link);
  }, [link]);
  return (
    <Page title={say('practice.title')} back={href('progress')}>
      {reviewed !== null && <Progress label={say('reviewing')} fraction={reviewed} />}
      {reviewed === null && !first && (
        <Panel title={say('practice.noneTitle')}>
          <p>{say('practice.none')}</p>
          <LinkButton kind="main" href={href('progress')}>
            {say('practice.play')}
          </LinkButton>
        </Panel>
      )}
    </Page>
  );
}
