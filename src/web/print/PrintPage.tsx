import { useState } from 'react';
import { reader } from '#base';
import { type Edition, type Kit, PAPERS, type Paper } from '#print';
import { preferences } from '../device/index.ts';
import { DeadEnd, LanguageField, Loading, Note, Page, Panel, Select, Switch } from '../parts/index.ts';
import { useLoaded, useRoute, useShell } from '../shell/index.ts';
import { KitForm } from './KitForm.tsx';
import { say } from './messages/index.ts';
import { PackKit } from './PackKit.tsx';
import styles from './Print.module.css';
import { VariantKit } from './VariantKit.tsx';

/** Where Letter is the paper in the drawer. */
const LETTER_REGIONS = /-(US|CA|MX|PR|PH|CL|CO|CR|GT|PA|VE)\b/i;

/** `pack` is the id of one on this device's shelf. */
export default function PrintPage({ pack }: { pack: string | null }) {
  const { loadKits } = useShell();
  return loadKits ? <Kits load={loadKits} pack={pack} /> : <DeadEnd title={say('page.notFound')} />;
}

function Kits({ load, pack }: { load(): Promise<readonly Kit[]>; pack: string | null }) {
  const { boxes } = useShell();
  const { query } = useRoute();
  const kits = useLoaded(load);
  const [edition, setEdition] = useState<Edition>({
    paper: LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4',
    large: preferences.get().largePrint,
    language: reader().language,
  });
  if (!kits) return <Loading />;
  const asked = kits.find(({ id }) => id === query.get('game'));
  const coverOf = (kit: Kit) => {
    const Cover = boxes.find(({ id }) => id === kit.id)?.Cover;
    return Cover && <Cover />;
  };
  return (
    <Page title={say('page.title')}>
      <p>{say('page.pitch')}</p>
      <Panel title={say('edition.edition')}>
        <div className={styles.edition}>
          <Select<Paper>
            label={say('edition.paper')}
            value={edition.paper}
            choices={PAPERS.map((value) => ({ value, label: say(`paper.${value}`) }))}
            onChange={(paper) => setEdition({ ...edition, paper })}
          />
          <LanguageField value={edition.language} onChange={(language) => setEdition({ ...edition, language })} />
          <Switch
            label={say('edition.large')}
            value={edition.large}
            onChange={(large) => setEdition({ ...edition, large })}
          />
          <Note>{say('edition.advice')}</Note>
        </div>
      </Panel>
      {pack ? (
        <PackKit key={pack} id={pack} kits={kits} edition={edition} />
      ) : asked ? (
        <VariantKit key={String(query)} kit={asked} query={query} edition={edition} cover={coverOf(asked)} />
      ) : (
        <div className={styles.kits}>
          {kits.map((kit) => (
            <KitForm key={kit.id} kit={kit} edition={edition} cover={coverOf(kit)} />
          ))}
        </div>
      )}
    </Page>
  );
}
