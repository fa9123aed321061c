import { InvalidArgumentError } from 'commander';
import { Refusal, readNumber } from '#base';

/** Commander names the flag only for its own kind of error. */
export function flagReader<Value>(read: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      throw error instanceof Refusal ? new InvalidArgumentError(error.message) : error;
    }
  };
}

/** Reads a flag's value as a whole number in a range. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return flagReader((text) => {
    const number = readNumber(text, 'whole');
    if (number !== null && Number.isInteger(number) && number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  });
}
