import { expect, test } from 'vitest';
import { programOf, splitBots } from './command.ts';

const wordsOf = (name) => programOf(name, { botSeconds: 1 }).words;

test.each([
  ['easy, exec:python3 bot.py ,hard', ['easy', 'exec:python3 bot.py', 'hard']],
  [`exec:bot --weights '1,2',exec:bot "a,b" c\\,d`, [`exec:bot --weights '1,2'`, 'exec:bot "a,b" c\\,d']],
  ["Ada's/bot.mjs，Ben's/bot.mjs", ["Ada's/bot.mjs", "Ben's/bot.mjs"]],
  ['easy,,hard,', ['easy', '', 'hard', '']],
])('%s is cut at the commas between bots', (text, bots) => expect(splitBots(text)).toEqual(bots));

test.each([
  ['exec:python3  bot.py', ['python3', 'bot.py']],
  [`EXEC: "/my bots/run" --name='Ada "A" L' ''`, ['/my bots/run', '--name=Ada "A" L', '']],
  [String.raw`exec:/my\ bots/Ada\'s "say \"hi\"" 🎲`, ["/my bots/Ada's", 'say "hi"', '🎲']],
  [String.raw`exec:"C:\my bots\bot.exe" ..\weights`, [String.raw`C:\my bots\bot.exe`, String.raw`..\weights`]],
  ['exec:bot $HOME *.py | tee; `id`', ['bot', '$HOME', '*.py', '|', 'tee;', '`id`']],
])('%s is cut into words as it is written', (name, words) => expect(wordsOf(name)).toEqual(words));

test.each([
  ['exec:', 'Name a program'],
  ['exec:"" bot.py', 'Name a program'],
  ["exec:python3 Ada's.py", 'A quote is never closed'],
])('%s is refused', (name, cause) => expect(() => wordsOf(name)).toThrow(cause));
