declare module 'virtual:translations' {
  const loadWords: import('#web').Shell['loadWords'];
  export default loadWords;
}
