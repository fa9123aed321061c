/** The routes by which a browser asks to be told of its turns. */
import * as z from 'zod';
import { checkMayLook } from '#table';
import { endpointSchema, subscriptionSchema } from '../push/index.ts';
import { type Call, type Endpoint, endpoint, keyIn, type Services } from './endpoint.ts';

const LONGEST_HOST_NAME = 253;

export function noticesOf({ tables, notifier, subscriptions, publicUrl }: Services): Endpoint[] {
  const route = { url: '/api/tables/:id/notices', token: 'needed' } as const;

  async function enter(request: Call) {
    const { id, table } = (await tables.enter(request.params.id)).snapshot;
    const device = keyIn(request);
    checkMayLook(table, device);
    return { id, table, device };
  }

  return [
    endpoint({
      ...route,
      method: 'GET',
      summary: "The key to subscribe with, and the addresses of the token's own subscriptions at this table.",
      output: z.object({ key: z.string(), endpoints: z.array(z.string()) }),
      async answer(request) {
        const { id, device } = await enter(request);
        return { key: await notifier.publicKey(), endpoints: await subscriptions.endpointsOf(id, device) };
      },
    }),
    endpoint({
      ...route,
      method: 'PUT',
      summary: "At a slow table: send this browser a Web Push notice of each of the token's turns, and a reminder.",
      input: subscriptionSchema,
      output: z.object({}),
      async answer(request, subscription) {
        const { id, table, device } = await enter(request);
        const site = publicUrl ? new URL(publicUrl).hostname : request.hostname.slice(0, LONGEST_HOST_NAME);
        await notifier.subscribe(id, table, device, subscription, site);
      },
    }),
    endpoint({
      ...route,
      method: 'DELETE',
      summary: "End one of the token's subscriptions.",
      input: z.object({ endpoint: endpointSchema }),
      output: z.object({}),
      async answer(request, { endpoint: address }) {
        const { id, device } = await enter(request);
        const isOwn = (await subscriptions.endpointsOf(id, device)).includes(address);
        if (isOwn) await subscriptions.remove({ table_id: id, endpoint: address });
      },
    }),
  ];
}
