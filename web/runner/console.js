// What a program in WebAssembly has of the world: a console, an empty folder, a clock and chance.
// The last two are the same in every run, so that a run can be made again with more input.

import { Fd, File, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";

const EPOCH_NS = 1_700_000_000_000_000_000n;
const NS_A_READING = 1_000_000n; // so that a program which waits for the clock soon goes on

/** Thrown through the program, to end its run. */
export class Stop extends Error {
  /** @param {string} ending @param {object} [details] */
  constructor(ending, details = {}) {
    super(ending);
    this.ending = ending;
    this.details = details;
  }
}

export class Console extends Fd {
  /** What the program printed, with a new line wherever the user pressed Enter. */
  output = "";
  /** The same, with what was typed. */
  echoed = "";
  linesRead = 0;
  #lines;
  #isPausing;
  #decoder = new TextDecoder();

  /** @param {string} input @param {() => boolean} isPausing */
  constructor(input, isPausing) {
    super();
    this.#lines = input ? input.split("\n") : [];
    this.#isPausing = isPausing;
  }

  /** @override */
  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_CHARACTER_DEVICE, 0) };
  }

  /** A line at a time, as a console gives it. @override @param {number} size */
  fd_read(size) {
    if (!size) return { ret: 0, data: new Uint8Array() };
    if (!this.#isPausing() && this.linesRead === this.#lines.length) throw new Stop("input");
    const line = `${this.#isPausing() ? "" : this.#lines[this.linesRead++]}\n`;
    this.output += "\n";
    this.echoed += line;
    return { ret: 0, data: new TextEncoder().encode(line).slice(0, size) };
  }

  /** @override @param {Uint8Array} data */
  fd_write(data) {
    const text = this.#decoder.decode(data, { stream: true });
    this.output += text;
    this.echoed += text;
    return { ret: 0, nwritten: data.length };
  }
}

export class System extends WASI {
  clockReadings = 0;
  written = 0;
  #folder;
  #slept = 0n;
  #chance = 1;

  /** @param {Console} console @param {number} mostOutput */
  constructor(console, mostOutput) {
    const folder = new PreopenDirectory(".", new Map());
    super(["program"], [], [console, console, console, folder], { debug: false });
    this.#folder = folder;
    const memory = () => new DataView(this.inst.exports.memory.buffer);
    const { fd_write: write, fd_read: read } = this.wasiImport;
    /** @type {Record<string, (...values: any[]) => unknown>} */
    const own = {
      fd_write: (fd, parts, count, done) => {
        const error = write(fd, parts, count, done);
        this.written += error ? 0 : memory().getUint32(done, true);
        if (this.written > mostOutput) throw new Stop("output");
        return error;
      },
      // libc asks for one byte and then a buffer's worth, and the shim would read twice.
      fd_read: (fd, parts, count, done) => {
        const isSplit = fd === 0 && count === 2 && memory().getUint32(parts + 4, true) === 0;
        return isSplit ? read(fd, parts + 8, 1, done) : read(fd, parts, count, done);
      },
      clock_time_get: (_clock, _precision, time) => {
        const passed = BigInt(++this.clockReadings) * NS_A_READING + this.#slept;
        memory().setBigUint64(time, EPOCH_NS + passed, true);
        return 0;
      },
      poll_oneoff: (wish, event, _count, done) => {
        this.#slept += memory().getBigUint64(wish + 24, true);
        new Uint8Array(memory().buffer, event, 32).fill(0);
        memory().setUint32(done, 1, true);
        return 0;
      },
      random_get: (start, length) => {
        for (let at = start; at < start + length; at++) {
          this.#chance = (this.#chance * 48_271) % 2_147_483_647;
          memory().setUint8(at, this.#chance);
        }
        return 0;
      },
    };
    Object.assign(this.wasiImport, own);
  }

  /** What the program wrote into files. */
  get saved() {
    const files = [...this.#folder.dir.contents.values()].filter((each) => each instanceof File);
    return files.map(({ data }) => `\n${new TextDecoder().decode(data)}`).join("");
  }
}
