import { Page } from '../parts/Page.tsx';
import { say } from '../wording.ts';

export default function PrintPage() {
  return <Page title={say.front.print}>{null}</Page>;
}
