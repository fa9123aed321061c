/** What a game tells the lab about one finished game. */
export interface Measures<State> {
  of(state: State): Record<string, number>;
}
