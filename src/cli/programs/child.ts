/** Asks a program for its moves: a line of JSON to its input, and a line back. It runs in a group's leader. */
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { at, quote, type Random, Refusal, type Text } from '#base';
import type { DistantBot, Seat } from '#engine';
import type { Program, ProgramRunner } from '#lab';
import { message } from './messages/index.ts';

/** Of all that it prints for one question. */
const MOST_CHARACTERS = 1_000_000;
/** Fits a signed 32-bit number, which every language has. */
const SEEDS = 2 ** 31;

interface Question {
  resolve(answer: unknown): void;
  reject(refusal: Refusal): void;
}

/** One question is open at a time, and the first fault is final: so no line is ever taken for a later question's answer. */
class Child implements DistantBot {
  readonly ended: Promise<void>;
  readonly #name: string;
  readonly #game: string;
  readonly #process: ChildProcessByStdio<Writable, Readable, null>;
  readonly #timer: NodeJS.Timeout;
  #question: Question | undefined;
  #fault: Refusal | undefined;
  /** Since the question was put. */
  #printed = '';

  constructor(name: string, game: string, { words, seconds }: Program) {
    this.#name = name;
    this.#game = game;
    const program = at(words, 0);
    const child = spawn(program, words.slice(1), { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#process = child;
    this.#timer = setTimeout(() => {
      if (!this.#question) return;
      this.#fail(message(this.#printed.trim() ? 'child.unfinished' : 'child.silent', { name, seconds }));
    }, seconds * 1000);
    // Its exit says more than a broken pipe does.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    this.ended = new Promise((resolve) => {
      const end = (cause: Text) => resolve(this.#fail(cause));
      child.on('error', (error) => end(whyNotStarted(name, program, error)));
      // Its last words may be waiting to be read.
      child.on('exit', (code, signal) =>
        setImmediate(
          end,
          signal ? message('child.killed', { name, signal }) : message('child.exited', { name, code: code ?? 0 }),
        ),
      );
    });
  }

  ask(seat: Seat, view: unknown, random: Random): Promise<unknown> {
    if (this.#fault) return Promise.reject(this.#fault);
    this.#printed = '';
    this.#timer.refresh();
    this.#process.stdin.write(`${JSON.stringify({ game: this.#game, seat, view, seed: random.int(SEEDS) })}\n`);
    return new Promise((resolve, reject) => {
      this.#question = { resolve, reject };
    });
  }

  endInput(): void {
    this.#process.stdin.end();
  }

  #hear(text: string): void {
    if (this.#fault) return;
    const [name, question] = [this.#name, this.#question];
    this.#printed += text;
    if (this.#printed.length > MOST_CHARACTERS) {
      this.#fail(message('child.flood', { name, most: MOST_CHARACTERS }));
    } else if (!question) {
      if (text.trim()) this.#fail(message('child.unasked', { name, line: firstLine(text) }));
    } else if (text.includes('\n')) this.#readAnswer(question);
  }

  /** Blank lines are passed over. */
  #readAnswer(question: Question): void {
    const [name, printed] = [this.#name, this.#printed.trimStart()];
    const end = printed.indexOf('\n');
    if (end < 0) return;
    let answer: unknown;
    try {
      answer = JSON.parse(printed.slice(0, end));
    } catch {
      this.#fail(message('child.notJson', { name, line: firstLine(printed) }));
      return;
    }
    const rest = printed.slice(end).trim();
    // A number or a list that was printed for debugging is JSON too.
    const stray = answer instanceof Object && 'type' in answer ? rest : printed;
    if (rest) this.#fail(message('child.unasked', { name, line: firstLine(stray) }));
    else question.resolve(answer);
    this.#question = undefined;
  }

  #fail(cause: Text): void {
    this.#fault ??= new Refusal('bot-program', cause);
    this.#question?.reject(this.#fault);
    this.#question = undefined;
    // Closed, it would answer its next line with a stack trace, which would bury the cause.
    this.#process.stdout.pause();
  }
}

function firstLine(text: string): string {
  return quote(text.trim().replace(/[\r\n].*/s, ''));
}

function whyNotStarted(name: string, program: string, { code, message: cause }: NodeJS.ErrnoException): Text {
  if (code === 'ENOENT') return message('child.missing', { name, program });
  if (code === 'EACCES') return message('child.denied', { name, program });
  return message('child.notStarted', { name, cause });
}

const children = new Map<string, Child>();

/** A command is started once in a process, however many seats it plays. */
const runProgram: ProgramRunner = (name, game, program) => {
  try {
    const child = children.get(name) ?? new Child(name, game, program);
    children.set(name, child);
    return child;
  } catch (error) {
    // Some of the system's refusals, such as of a path that runs through a file, are thrown and not sent.
    throw new Refusal('bot-program', whyNotStarted(name, at(program.words, 0), error as Error));
  }
};

export default runProgram;

/** Resolves when all have exited, which some never will. */
export async function endPrograms(): Promise<void> {
  for (const child of children.values()) child.endInput();
  await Promise.all([...children.values()].map(({ ended }) => ended));
}
