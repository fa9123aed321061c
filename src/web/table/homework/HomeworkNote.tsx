import { closingInWords } from '../../homework/index.ts';
import { useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';

/** What a pupil at work may wonder: whether they can stop, and whether the teacher has it. */
export function HomeworkNote({ className }: { className?: string }) {
  const { homework, result } = useTable().table;
  return (
    homework && (
      <p className={className}>
        {result ? say('pupil.handedIn') : say('pupil.mayStop', { when: closingInWords(homework.closesAt) })}
      </p>
    )
  );
}
