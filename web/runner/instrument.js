// Adds calls of c/hooks.c to a program, in LLVM's text form. A library's own code is left alone.

import { Addresses, Places, withoutMetadata } from "./ir.js";
import { LINES_A_FILE, NO_INDEX } from "./trace.js";

/** @import { Address } from "./ir.js" */

const HOOKS = {
  loop: "i32",
  enter: "i32, i32",
  leave: "i32",
  branch: "i32",
  call: "i32",
  pause: "i32",
  read_index: "i32, i32, i32",
  write_index: "i32, i32, i32",
  read: "i32, ptr",
  write: "i32, ptr",
  store: "i32, ptr, i32, i32, i32, i32",
};
const POINTER = String.raw`([%@][\w.]+|getelementptr .*\)|null)`;
const STORE = new RegExp(String.raw`^store (?:volatile )?(\S+) (.+?), ptr ${POINTER}, align`);
const LOAD = new RegExp(String.raw`^load (?:volatile )?\S+, ptr ${POINTER}, align`);
const COMPARISON = /^icmp \w+ i(?:32|64) (?:(-?\d+)|\S+), (-?\d+)?/;
const COPY = /^call void @llvm\.mem(?:cpy|move)\S*\(ptr (?:align \d+ )?(%[\w.]+), /;
// A key that is read and thrown away is only a pause: getch(), getchar(), cin.get().
const KEY = /^call .*@(?:getch|getchar|f?getc|_ZNSt\w+basic_istream\w+(?:3get|6ignore)E\w+)\(/;
const CHOICE = /^(?:if\.(?:then|else)|land\.|lor\.|sw\.|cond\.(?:true|false)|\w+(?<!if)\.end)/;

export class Instrumenter {
  /** For each site: its place, and the rows and columns of its array. @type {number[][]} */
  sites = [];
  /** What its tests compare with: a number, or "?" for a variable. @type {Set<string>} */
  compared = new Set();
  #files;
  #functions = 0;
  #branches = 0;

  /** @param {string[]} files The program's own. */
  constructor(files) {
    this.#files = files;
  }

  /** @param {string} module One file's code. @returns {string} */
  instrument(module) {
    const lines = module.split("\n");
    const places = new Places(lines);
    const arrays = new Set(lines.flatMap((line) => /^@[\w.]+(?= = [\w ]*[[%<{])/.exec(line) ?? []));
    const output = [];
    for (let at = 0; at < lines.length; at++) {
      const file = lines[at].startsWith("define ") && this.#files.indexOf(places.fileOf(lines[at]));
      if (file === false || file < 0) {
        if (!lines[at].startsWith("!")) output.push(withoutMetadata(lines[at]));
        continue;
      }
      const end = lines.indexOf("}", at);
      /** @param {string} code */
      const placeOf = (code) => file * LINES_A_FILE + places.lineOf(code);
      output.push(this.#function(lines.slice(at, end + 1), placeOf, new Addresses(arrays)));
      at = end;
    }
    const hooks = Object.entries(HOOKS).map(([name, of]) => `declare void @__watch_${name}(${of})`);
    // Without optimisation, Clang marks every function as one that must stay whole.
    const code = [...output, ...hooks].join("\n").replace(/^(attributes .*?)noinline /gm, "$1");
    // C lets several files declare one variable.
    return code.replace(/^(@\S+ = )common /gm, "$1weak ");
  }

  /**
   * @param {string[]} lines @param {(code: string) => number} placeOf @param {Addresses} addresses
   */
  #function([head, entry, ...body], placeOf, addresses) {
    const text = body.join("\n");
    const id = /\bcall (?!void @llvm)/.test(text) ? this.#functions++ : null;
    const labels = new Set();
    const output = [withoutMetadata(head), entry];
    if (id !== null) output.push(hook("enter", id, placeOf(head)));

    for (const [at, line] of body.entries()) {
      const code = withoutMetadata(line);
      const label = /^([\w.]+):/.exec(code)?.[1];
      const [, register = "", instruction] = /^\s*(?:(%[\w.]+) = )?(.*)/.exec(code) ?? [];
      const place = placeOf(line) || placeOf(head);
      if (register) addresses.define(register, instruction);
      const compared = COMPARISON.exec(instruction);
      if (compared) this.compared.add(compared[1] ?? compared[2] ?? "?");
      if (label) labels.add(`%${label}`);

      const targets = instruction.startsWith("br ") ? instruction.match(/%[\w.]+/g) : null;
      const isPause = KEY.test(instruction) && !isUsed(register, text);
      if (targets?.some((target) => labels.has(target))) output.push(hook("loop", place));
      if (/^ret\b/.test(instruction) && id !== null) output.push(hook("leave", id));
      if (/^(?:call (?!void @llvm)|[su](?:div|rem) )/.test(instruction))
        output.push(hook("call", place));
      output.push(...this.#checks(instruction, place, addresses));
      output.push(...(isPause ? [hook("pause", 1), code, hook("pause", 0)] : [code]));
      if (label && CHOICE.test(label) && !body[at + 1].includes(" = phi "))
        output.push(hook("branch", this.#branches++));
    }
    return output.join("\n");
  }

  /** @param {string} instruction @param {number} place @param {Addresses} addresses */
  #checks(instruction, place, addresses) {
    const read = LOAD.exec(instruction)?.[1];
    if (read) return accessChecks("read", place, read, addresses.of(read));
    const [, type, value, stored] = STORE.exec(instruction) ?? [];
    const written = stored ?? COPY.exec(instruction)?.[1];
    if (!written) return scanChecks(instruction, place);
    const address = addresses.of(written);
    const checks = accessChecks("write", place, written, address);
    if (!/^i(8|16|32)$/.test(type) || !address.isInArray) return checks;

    const [col, row] = address.indexes.slice(-2).reverse();
    const site = this.sites.push([place, row?.bound ?? 0, col?.bound ?? 0]) - 1;
    const size = Number(type.slice(1)) / 8;
    const number = size === 4 ? value : `%watched.${site}`;
    if (size < 4) checks.push(`  ${number} = sext ${type} ${value} to i32`);
    const square = [row?.value ?? NO_INDEX, col?.value ?? NO_INDEX];
    return [...checks, hook("store", site, written, size, ...square, number)];
  }
}

/**
 * @param {"read" | "write"} access @param {number} place @param {string} pointer
 * @param {Address} address
 */
function accessChecks(access, place, pointer, { indexes, own, isSafe }) {
  const checks = isSafe ? [] : [hook(access, place, pointer)];
  const mine = own ? indexes.slice(-own) : [];
  // Programs go through a whole board as board[0][i], and end a struct with an array of one.
  const isFlattened = mine.length > 1 && mine[0].value === "0";
  const bounded = isFlattened ? [] : mine.filter(({ bound }) => bound > 1);
  return [
    ...checks,
    ...bounded.map(({ value, bound }) => hook(`${access}_index`, place, value, bound)),
  ];
}

/** scanf("%d", x) writes to the address x. @param {string} instruction @param {number} place */
function scanChecks(instruction, place) {
  const first = /^call .*@scanf\(ptr [^,]+, (\w+) (?:noundef )?(?:signext )?([%\w.]+)/.exec(
    instruction,
  );
  return first && first[1] !== "ptr" ? [hook("write", place, "null")] : [];
}

/** @param {string} register @param {string} code */
function isUsed(register, code) {
  return code.split(new RegExp(`${register}(?![\\w.])`)).length > 2;
}

/** @param {keyof typeof HOOKS} name @param {(string | number)[]} values */
function hook(name, ...values) {
  const types = HOOKS[name].split(", ");
  return `  call void @__watch_${name}(${values.map((value, n) => `${types[n]} ${value}`).join(", ")})`;
}
