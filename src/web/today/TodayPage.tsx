import { Page } from '../parts/index.ts';
import { Doors } from './Doors.tsx';
import { say } from './messages/index.ts';

export default function TodayPage() {
  return (
    <Page title={say('today.title')}>
      <Doors />
    </Page>
  );
}
