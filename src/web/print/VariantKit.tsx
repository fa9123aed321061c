import type { ReactNode } from 'react';
import { allOf, isFields } from '#base';
import { type Edition, type Kit, kitTextsFor, type PlayedAs } from '#print';
import { Note } from '../parts/index.ts';
import { KitForm } from './KitForm.tsx';
import { say } from './messages/index.ts';
import styles from './Print.module.css';

interface Props {
  readonly kit: Kit;
  readonly query: URLSearchParams;
  readonly edition: Edition;
  readonly cover: ReactNode;
}

/** One game's kit, set up as a link from the lab asks. */
export function VariantKit({ kit, query, edition, cover }: Props) {
  const played = playedIn(query);
  const { texts, unfollowed } = kitTextsFor(kit, played ?? { options: {} });
  return (
    <div className={styles.pack}>
      <KitForm kit={kit} edition={edition} cover={cover} preset={texts}>
        {!played && <Note>{say('variant.broken')}</Note>}
        {unfollowed.length > 0 && <Note>{say('variant.unfollowed', { options: allOf(unfollowed) })}</Note>}
      </KitForm>
    </div>
  );
}

/** `null` for a link that was cut short. */
function playedIn(query: URLSearchParams): PlayedAs | null {
  try {
    const options: unknown = JSON.parse(query.get('options') ?? '{}');
    return isFields(options)
      ? { players: Number(query.get('players')), sides: Number(query.get('sides')), options }
      : null;
  } catch {
    return null;
  }
}
