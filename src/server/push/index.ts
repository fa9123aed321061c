/** "Your turn", by Web Push. */
export { Notifier } from './notifier.ts';
export { PushServices } from './services.ts';
export { endpointSchema, subscriptionSchema } from './subscription.ts';
