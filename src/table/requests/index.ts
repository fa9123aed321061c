/** What a device may ask of a table, and who may ask it. */
export type { RequestId } from './accounts.ts';
export { type Action, actionSchema, closesAtSchema, registerSchema, slowHoursSchema } from './actions.ts';
export { carryOut, type TableRequest } from './carry-out.ts';
export { type Opening, openTable } from './opening.ts';
export { mayAdmitAsHost } from './permissions.ts';
