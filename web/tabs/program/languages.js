// What the editor must know of a text as it is typed, before Python has seen it.

/** @param {string} text */
export function looksLikePython(text) {
  return /^\s*(?:def \w+\(|import \w+$|for .+ in .+:$|while .+:$)/m.test(text.slice(0, 5000));
}

/** Of C or C++. @param {string} text */
export function hasMainFunction(text) {
  return /^[ \t]*(?:int|void)\s+main\s*\(/m.test(text);
}
