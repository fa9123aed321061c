import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../cards/grid.ts';
import { CLASSIC_SETTING, told } from '../../testing/builder.ts';
import { board } from '../../testing/play.ts';
import { referee } from '../referee/referee.ts';

/** Messages are parted by " // ". */
const after = (start, talk) => told(board(start), ...talk.split(' // '));

function follows(start, talk, changes) {
  const { grid, question } = after(start, talk);
  expect({ grid, question }).toEqual({ grid: { ...CLASSIC.empty, ...board(`${start} ${changes}`) }, question: null });
}

describe.each(
  Object.entries({
    'the grid’s own features': [
      ['', 'E takes the south-east corner', 'E:D4'],
      ['', 'E: bottom edge, one square from the right edge', 'E:C4'],
      ['', 'E: one square below the top edge, right edge', 'E:D2'],
      ['', 'E: one square above the bottom edge, one square from the left edge', 'E:B3'],
      ['', 'middle four, top row, right: E', 'E:C2'],
      ['', 'counting up from the bottom, E is in the third row, far left', 'E:A2'],
    ],
    'a landmark': [
      ['B:B2', 'E touches B from below', 'E:B3'],
      ['B:B2', 'E is one down and two right of B', 'E:D3'],
      ['B:A1', 'E is under B, leaving two empty squares', 'E:A4'],
      ['B:A1', 'E is two squares along the diagonal from B', 'E:C3'],
      ['B:A1', 'E is a knight’s move from B, the lower one', 'E:B3'],
      ['B:B2', 'E is at 10 o’clock from B', 'E:A1'],
      ['B:B2', 'E is left of the square above B', 'E:A1'],
      ['E:C2', 'E is directly left of B', 'B:D2'],
      ['A:B3 C:D1', 'E is just below the westernmost piece', 'E:B4'],
    ],
    'several landmarks': [
      ['A:A1 B:A3', 'E sits between A and B', 'E:A2'],
      ['A:B1 B:D3', 'E shares a column with A and a row with B', 'E:B3'],
      ['A:A1 B:C1 C:A4', 'E completes a rectangle with A, B and C', 'E:C4'],
    ],
    'a route': [
      ['B:A1', 'from B: right, right, down. That’s E', 'E:C2'],
      ['B:A1', 'start at B, walk along the top edge to the far corner, then down one, and put E there', 'E:D2'],
      ['B:B2', 'look at B, go two down, that’s E', 'E:B4'],
    ],
    'several pieces, and pronouns': [
      ['', 'A top left, B just under it, C just under that', 'A:A1 B:A2 C:A3'],
      ['', 'first column from the top: empty, C, A, empty', 'C:A2 A:A3'],
      ['', 'bottom row reads gap E F gap', 'E:B4 F:C4'],
      ['A:B2', 'B is just left of A and C is just right of it', 'B:A2 C:C2'],
      ['A:B2', 'E and A are side by side, E on the left', 'E:A2'],
      ['A:A1', 'E top left, and A one right', 'A:B1 E:A1'],
      ['A:A1', 'E top left, and A one left // A one right', 'A:B1 E:A1'],
    ],
    moves: [
      ['A:B2', 'slide A left until it hits the wall', 'A:A2'],
      ['A:C2', 'A is two squares too far right', 'A:A2'],
      ['A:B2 B:D2', 'move A one closer to B', 'A:C2'],
      ['A:B2 B:C2', 'shift everything one right', 'A:C2 B:D2'],
      ['A:B2 B:C2', 'A and B trade places', 'A:C2 B:B2'],
      ['A:B2', 'replace A with F', 'A:- F:B2'],
    ],
    'a correction': [
      ['', 'F top left, oh wait I mean top right', 'F:D1'],
      ['A:D1', 'B one left of A // no, another one left', 'B:B1'],
      ['A:B2', 'B just left of A // sorry, other side', 'B:C2'],
      ['A:B2', 'B just above A // no, below', 'B:B3'],
      ['', 'A top left // sorry, I meant B', 'B:A1'],
      ['', 'A in a top corner // left // other corner', 'A:D1'],
      ['', 'A top left // right two // undo that', 'A:A1'],
    ],
    'an answer': [
      ['', 'E is in the middle // lower // left', 'E:B3'],
      ['A:A1', 'E is below A // yes', 'E:A2'],
      ['A:A1', 'E is below A // no // three', 'E:A4'],
      ['', 'it goes top left // F', 'F:A1'],
      ['A:A1 B:B1', 'E directly right of A // yes', 'B:- E:B1'],
    ],
    'a clue that has to wait': [
      ['', 'B is just under A // C is just under B // A is top right', 'A:D1 B:D2 C:D3'],
      ['', 'B is in the top row // C is three right of B', 'B:A1 C:D1'],
      ['', 'A is in the top row // A is in the rightmost column', 'A:D1'],
    ],
    'words that belong together': [
      ['F:C3', 'A goes at the top of F’s column', 'A:C1'],
      ['F:B3', 'A is at the right end of F’s row', 'A:D3'],
      ['A:C2', 'put down C just left of A', 'C:B2'],
      ['A:A1', 'B is next but one to the right of A', 'B:C1'],
    ],
    'a scene': [
      ['A:C3', 'pretend A is a clock. E is touching it where the 12 is', 'E:C2'],
      ['F:A4', 'B takes the corner that comes after F’s going clockwise', 'B:A1'],
      ['A:A2', 'fold the grid in half left to right, C lands where A is', 'C:D2'],
      ['E:B1', 'rotate E 180 degrees about the centre and that’s where B sits', 'B:C4'],
      ['B:B2', 'B and F are symmetrical about the vertical axis', 'F:C2'],
      ['A:B1', 'C is opposite A across the vertical centre line', 'C:C1'],
      ['D:A3', 'B is in D’s position but flipped left to right', 'B:D3'],
      ['F:D3', 'B isn’t right next to F, it’s the one after, going left', 'B:B3'],
      ['D:B1', 'go down from D, miss one square, and put E in the next', 'E:B3'],
    ],
    'words taken back': [
      ['B:B2 C:C3', 'put A right under B, oops not B, C', 'A:C4'],
      ['E:A1', 'F is three, er, two to the right of E', 'F:C1'],
      ['', 'C top right corner *left', 'C:A1'],
      ['', 'C is top left. top right, sorry', 'C:D1'],
      ['', 'D top left corner, I mean the other top corner', 'D:D1'],
    ],
    'what an earlier clue has said': [
      ['A:A1 B:C1', 'E just under A // now do the same with F and B', 'E:A2 F:C2'],
      ['C:C3', 'B one left of C // same thing on the right with E', 'B:B3 E:D3'],
      ['B:B2', 'F just above B // take F off // A goes there', 'A:B1'],
      ['D:C2 E:B2', 'E is on the left of D, it needs to be on the other side', 'E:D2'],
      ['A:A1', 'move A from the top left corner to the bottom left corner', 'A:A4'],
    ],
    'a colour or a shape': [
      ['', 'the top row goes circle, blank, blank, square', 'A:A1 B:D1'],
      ['A:A1', 'the pink one goes bottom right corner', 'E:D4'],
      ['F:A1', 'red’s two below green', 'A:A3'],
      ['A:A1', 'the blue square goes just under the red circle', 'B:A2'],
    ],
    'a clue among chatter': [
      ['A:B2', 'calm down, B is two right of A', 'B:D2'],
      ['A:B2', 'we have B and C left. B is just under A', 'B:B3'],
      ['A:B2', 'If I’m reading this right, B is on top of A', 'B:B1'],
    ],
  }),
)('follows %s', (_, rows) => test.each(rows)('%s "%s"', follows));

test.each([
  ['', 'E is in a corner', 'Which corner for E?'],
  ['', 'E is one of the middle four', 'Which of the middle squares for E: upper or lower, left or right?'],
  ['A:A1 B:D1', 'E is between A and B', 'Two squares fit E: the left one or the right one?'],
  ['A:B2', 'E is next to A', 'Which way from A is E?'],
  ['', 'A B '.repeat(30), 'That’s too much at once. One piece at a time, please.'],
  ['A:A1', 'E is below A', 'Is E touching A? If not, how many squares away?'],
  ['', 'E is just under A', 'A isn’t placed yet, so E is waiting. Where does A go?'],
  ['A:A1', 'E is just above A', 'No square fits that. Where does E go?'],
  ['A:A1 B:B1', 'E is just right of A', 'B is there already. Should E take its place?'],
  ['A:B2', 'just right of A', 'Which piece do you mean?'],
  ['A:B2', 'E is behind A', 'I didn’t follow “behind”. Where does E go?'],
  ['', 'E is almost in the top left corner', 'I didn’t follow “almost”. Does E go in the top left corner?'],
  ['', 'is E top left?', 'I didn’t follow “is”. Does E go in the top left corner?'],
  ['', 'A top left, E in ███', 'The referee blacked part of that out. Does A go in the top left corner?'],
  ['', 'E goes in ███', 'The referee blacked that out. Can you say it another way?'],
])('%s "%s" moves nothing, and is asked about legally', (start, talk, text) => {
  const { grid, question } = after(start, talk);
  expect([grid, question]).toEqual([{ ...CLASSIC.empty, ...board(start) }, text]);
  expect(referee(text, { ...CLASSIC_SETTING, strict: true }).verdict).toBe('legal');
});
