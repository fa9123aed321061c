/** An evening's result as a poster. It is told of names and points alone, so it can hold no way in to the table. */
import { at, inWords, isolated, range, sum } from '#base';
import { scatter } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { type Step, type Superlative, stepsOf, verdictOf } from '../podium/index.ts';
import type { Row } from '../standings/index.ts';
import { fillBox, fitted, type Lettering, linesOf, loadFaces, type Pen, write } from './pen.ts';

export interface Summary {
  readonly rows: readonly Row[];
  readonly honours: readonly Superlative[];
  /** A title for each heat. */
  readonly games: readonly string[];
}

/** A stretch of the poster, which draws itself from 0 down. */
interface Band {
  readonly height: number;
  draw(): void;
}

const WIDTH = 1080;
const MARGIN = 64;
const INNER = WIDTH - 2 * MARGIN;
const MIDDLE = WIDTH / 2;
const GAP = 14;
const LEADING = 1.3;
const PANELS = 6;

const LACQUER = ['#8f2814', '#7c2211'];
const CARD = 'rgb(30 8 2 / 42%)';
const CREAM = '#fff6df';
const SOFT = '#f0cdb0';
const GILT = '#f0c150';
const INK = '#29211b';
const MEDALS = [GILT, '#d5d8dc', '#dd9a62'];
const NAME = { face: 'bold', size: 28, colour: CREAM } as const;
const STEP_HEIGHTS = [230, 175, 135];
const NAMES_A_COLUMN = 8;
const CROWN = 'M-40 0l-6-56 27 20L0-68l19 32 27-20-6 56z';

export async function drawPoster(summary: Summary): Promise<HTMLCanvasElement> {
  await loadFaces();
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This device has no canvas.');

  const steps = stepsOf(summary.rows);
  const others = summary.rows.slice(sum(steps.map(({ rows }) => rows.length)));
  const bands = [
    heading(pen, summary, steps),
    ...(steps.length > 0 ? [podium(pen, steps)] : []),
    ...standings(pen, others),
    ...honours(pen, summary.honours),
    foot(pen, summary),
  ];
  canvas.width = WIDTH;
  canvas.height = sum(bands.map(({ height }) => height));
  drawBackground(pen, canvas.height, steps.length > 0);
  for (const { height, draw } of bands) {
    draw();
    pen.translate(0, height);
  }
  return canvas;
}

/** A folding screen with a gilt edge, and confetti down its sides for a winner. */
function drawBackground(pen: Pen, height: number, isWon: boolean): void {
  for (const panel of range(PANELS)) {
    fillBox(pen, at(LACQUER, panel % 2), [(panel * WIDTH) / PANELS, 0, WIDTH / PANELS, height], 0);
  }
  for (const y of [0, height - 12]) fillBox(pen, GILT, [0, y, WIDTH, 12], 0);
  for (const scrap of range(isWon ? 36 : 0)) {
    const inset = 8 + (MARGIN - 24) * scatter(scrap, Math.SQRT2);
    pen.translate(scrap % 2 ? inset : WIDTH - inset, 36 + 640 * scatter(scrap, Math.E));
    pen.rotate(scrap);
    fillBox(pen, at(MEDALS, scrap % MEDALS.length), [-4, -8, 8, 16], 2);
    pen.resetTransform();
  }
}

function heading(pen: Pen, { rows, games }: Summary, steps: readonly Step[]): Band {
  const large: Lettering = { face: 'display', size: 72, colour: CREAM, width: INNER };
  const lines = linesOf(pen, verdictOf(steps), large);
  const facts = say('picture.facts', { players: rows.length, games: games.length });
  return {
    height: 160 + 84 * lines.length,
    draw() {
      write(pen, facts, MIDDLE, 84, { face: 'bold', size: 32, colour: GILT, width: INNER });
      for (const [index, line] of lines.entries()) write(pen, line, MIDDLE, 164 + 84 * index, large);
    },
  };
}

const columnsOf = ({ rows }: Step) => Math.min(3, Math.ceil(rows.length / NAMES_A_COLUMN));

/** A step with its names in lines. `block` and `top` are how high it stands, without them and with. */
function measured(pen: Pen, step: Step, width: number) {
  const isAlone = step.rows.length === 1;
  const wanted: Lettering = { face: isAlone ? 'display' : 'bold', size: isAlone ? 52 : 34, colour: CREAM, width };
  const lines = step.rows.flatMap(({ name }) => (isAlone ? linesOf(pen, name, wanted) : name)).map(isolated);
  const lettering = fitted(pen, lines, wanted);
  const perColumn = Math.ceil(lines.length / columnsOf(step));
  const block = at(STEP_HEIGHTS, step.place - 1);
  return { ...step, lettering, lines, perColumn, block, top: block + GAP + perColumn * lettering.size * LEADING };
}

function podium(pen: Pen, steps: readonly Step[]): Band {
  const columns = sum(steps.map(columnsOf));
  const columnWidth = Math.min(460, INNER / columns);
  const leftToRight = [...steps.filter(({ place }) => place === 2), ...steps.filter(({ place }) => place !== 2)];
  const placed = leftToRight.map((step) => measured(pen, step, columnWidth - 2 * GAP));
  const floor = Math.ceil(Math.max(...placed.map(({ place, top }) => top + (place === 1 ? 84 : 0))));
  return {
    height: floor + 44,
    draw() {
      let left = MIDDLE - (columns * columnWidth) / 2;
      for (const step of placed) {
        const { place, score, lettering, lines, perColumn, block, top } = step;
        const width = columnsOf(step) * columnWidth;
        const middle = left + width / 2;
        const onBlock = { colour: INK, width: lettering.width };
        fillBox(pen, at(MEDALS, place - 1), [left + 5, floor - block, width - 10, block], [18, 18, 0, 0]);
        write(pen, String(place), middle, floor - block / 2 - 16, { ...onBlock, face: 'display', size: block * 0.52 });
        write(pen, score, middle, floor - 30, { ...onBlock, face: 'bold', size: 30 });
        for (const [index, line] of lines.entries()) {
          const x = left + (Math.floor(index / perColumn) + 0.5) * columnWidth;
          write(pen, line, x, floor - top + ((index % perColumn) + 0.5) * lettering.size * LEADING, lettering);
        }
        if (place === 1) drawCrown(pen, middle, floor - top - GAP);
        left += width;
      }
      fillBox(pen, CARD, [MARGIN, floor, INNER, 12], [0, 0, 6, 6]);
    },
  };
}

function drawCrown(pen: Pen, x: number, y: number): void {
  const crown = new Path2D();
  crown.addPath(new Path2D(CROWN), new DOMMatrix().translate(x, y));
  pen.fillStyle = GILT;
  pen.fill(crown);
}

/** Everybody who is not on the podium, down one column and then the other. */
function standings(pen: Pen, rows: readonly Row[]): Band[] {
  if (rows.length === 0) return [];
  const columns = rows.length > 4 ? 2 : 1;
  const perColumn = Math.ceil(rows.length / columns);
  const width = (INNER + GAP) / columns - GAP;
  function draw(): void {
    for (const [index, { place, isShared, name, points }] of rows.entries()) {
      const [x, y] = [MARGIN + Math.floor(index / perColumn) * (width + GAP), (index % perColumn) * 62];
      const figure: Lettering = { face: 'display', size: 28, colour: GILT, width: 62 };
      fillBox(pen, CARD, [x, y, width, 54], 12);
      write(pen, isShared ? say('standings.sharedInBrief', { place }) : String(place), x + 38, y + 29, figure);
      write(pen, isolated(name), x + 78, y + 28, { ...NAME, width: width - 168, align: 'left' });
      write(pen, String(points), x + width - 18, y + 29, { ...figure, align: 'right' });
    }
  }
  return [{ height: perColumn * 62 + 26, draw }];
}

/** A band for each row of cards. */
function honours(pen: Pen, all: readonly Superlative[]): Band[] {
  const columns = all.length === 4 ? 2 : 3;
  const width = (INNER + GAP) / Math.min(columns, Math.max(2, all.length)) - GAP;
  return range(Math.ceil(all.length / columns)).map((row) => {
    const cards = all.slice(row * columns, (row + 1) * columns);
    const height = 104 + 36 * Math.max(...cards.map(({ names }) => names.length));
    function draw(): void {
      for (const [index, { title, names, figure }] of cards.entries()) {
        const x = MIDDLE + (index - (cards.length - 1) / 2) * (width + GAP);
        const room = { width: width - 28, size: 28 };
        fillBox(pen, CARD, [x - width / 2, 0, width, height], 16);
        write(pen, inWords(title), x, 34, { ...room, face: 'display', colour: GILT });
        const lettering = fitted(pen, names, { ...NAME, ...room });
        for (const [line, name] of names.entries()) {
          write(pen, isolated(name), x, height / 2 + 36 * (line - (names.length - 1) / 2), lettering);
        }
        write(pen, inWords(figure), x, height - 32, { ...room, face: 'plain', size: 24, colour: SOFT });
      }
    }
    return { height: height + GAP, draw };
  });
}

function foot(pen: Pen, { games }: Summary): Band {
  return {
    height: 164,
    draw() {
      write(pen, say('picture.brand'), MIDDLE, 56, { face: 'display', size: 48, colour: CREAM, width: INNER });
      write(pen, [...new Set(games)].join(' · '), MIDDLE, 106, { face: 'plain', size: 28, colour: SOFT, width: INNER });
    },
  };
}
