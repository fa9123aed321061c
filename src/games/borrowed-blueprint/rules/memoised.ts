/**
 * Works a thing out once for each part of a state, for as long as that part is kept. Parts never change, and the same
 * answer is the same object, which a patch can pass over.
 * Any further arguments must follow from the part. Without it, a class's views take over ten times as long to make.
 */
export function memoised<Part extends object, Rest extends unknown[], Answer>(
  work: (part: Part, ...rest: Rest) => Answer,
): (part: Part, ...rest: Rest) => Answer {
  const answers = new WeakMap<Part, Answer>();
  return (part, ...rest) => {
    if (!answers.has(part)) answers.set(part, work(part, ...rest));
    return answers.get(part) as Answer;
  };
}
