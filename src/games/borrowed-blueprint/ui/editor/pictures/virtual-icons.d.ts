/** Made by `scripts/icons.ts`. */
declare module 'virtual:icons' {
  const addresses: Readonly<Record<import('./icon-search.ts').Group | 'index' | 'notice', string>>;
  export default addresses;
}
