/**
 * Our content security policy forbids `new Function`, and zod's test for it is reported as a violation. Its settings
 * live on the global object, so the home page need not load zod to change them.
 */
const scope = globalThis as { __zod_globalConfig?: object };
scope.__zod_globalConfig = Object.assign(scope.__zod_globalConfig ?? {}, { jitless: true });
