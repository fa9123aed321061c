/** "Your turn" by Web Push, at a slow table. */
export { NoticesOffer, NoticesPanel } from './Notices.tsx';
