// Where two texts differ.

/** How many items two sequences share at their beginning, and then at their end. @param {ArrayLike<string>} a @param {ArrayLike<string>} b */
export function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}
