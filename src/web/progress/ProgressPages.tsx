import { Loading } from '../parts/index.ts';
import { FirstExercise } from './FirstExercise.tsx';
import { PracticePage } from './PracticePage.tsx';
import { ProgressPage } from './ProgressPage.tsx';
import { usePlayed } from './useForm.ts';

/** `#/progress`, `#/progress/practice` and `#/progress/practice/<saved game>/<event>`. */
export default function ProgressPages({ path: [page, id, event] }: { path: readonly string[] }) {
  const played = usePlayed();
  if (!played) return <Loading />;
  if (page !== 'practice') return <ProgressPage played={played} />;
  return id ? <PracticePage played={played} id={id} event={Number(event)} /> : <FirstExercise played={played} />;
}
