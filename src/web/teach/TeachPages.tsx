import { useCallback } from 'react';
import { DeadEnd, Loading } from '../parts/index.ts';
import { openTeachings, useLoaded, useShell } from '../shell/index.ts';
import { ClassPage } from './classes/index.ts';
import { say } from './messages/index.ts';
import { EditPage, PackPage } from './packs/index.ts';
import { TeachHome } from './TeachHome.tsx';
import { SetUpPage } from './tables/index.ts';

interface Props {
  readonly page: string;
  readonly id: string;
  readonly query: URLSearchParams;
}

/** All that is behind "For teachers". */
export default function TeachPages({ page, id, query }: Props) {
  const shell = useShell();
  const teachings = useLoaded(useCallback(() => openTeachings(shell), [shell]));
  if (!teachings) return <Loading />;
  switch (page) {
    case '':
      return <TeachHome teachings={teachings} />;
    case 'pack':
      return <PackPage teachings={teachings} id={id} />;
    case 'edit':
      return <EditPage teachings={teachings} id={id} newFor={query.get('new')} />;
    case 'play':
    case 'homework':
      return <SetUpPage teachings={teachings} id={id} isHomework={page === 'homework'} />;
    case 'class':
      return <ClassPage id={id} from={query.get('from')} />;
    default:
      return <DeadEnd title={say('notFound')} />;
  }
}
