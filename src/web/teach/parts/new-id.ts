import { randomText, secure } from '#base';

export function newId(): string {
  return randomText(10, secure);
}
