// Running a program until Python can give its verdict: from one input, or from every start.

import { runnerFor } from "../../runner/runner.js";

/** @import { Tools } from "../../app/requests.js" */
/** @import { Plan, Program } from "../../runner/trace.js" */
/** @import { Square } from "../../types.js" */
/** @import { Judged, Trial } from "./types.js" */
/** @typedef {Record<string, string>} Asked */
/** @typedef {{square: Square, input: string}} Start */

/**
 * @typedef {object} Survey
 * @property {Trial[]} trials
 * @property {"" | "fixed" | "unknown"} problem Why there is only one: the start cannot be chosen.
 * @property {number} first How its input counts.
 */

/** While one run is judged, the next is under way. */
const LANES = 2;

export class Trials {
  #tools;
  #program;
  #asked;
  #runner;
  /** Once one start has needed a long run, the others begin with one. @type {Plan | null} */
  #longPlan = null;

  /**
   * @param {Tools} tools @param {Program} program @param {Asked} asked
   * @param {(loaded: number, total: number) => void} onDownload
   */
  constructor(tools, { language, files }, asked, onDownload) {
    this.#tools = tools;
    this.#program = { language, files };
    this.#asked = asked;
    this.#runner = runnerFor(this.#program, tools.signal, onDownload);
  }

  close() {
    this.#runner.close();
  }

  /** With no input, it is given the assignment's start. @param {string} input */
  async once(input) {
    const { start } = this.#asked;
    const starts =
      input.trim() || !start || start === "every" ? [] : (await this.#findStarts("")).starts;
    const typed = starts.find(({ square }) => `${square}` === start)?.input ?? input;
    return this.#judge(typed, this.#asked, { is_brief: false, names: true });
  }

  /**
   * @param {string} input As the user typed it, or nothing.
   * @param {boolean} isEvery If not, only from the assignment's start, or else from a corner.
   * @param {(trial: Trial, total: number) => void} onTrial
   * @returns {Promise<Survey>}
   */
  async survey(input, isEvery, onTrial) {
    const { starts, first, probes } = await this.#findStarts(input);
    if (!starts.length) return this.#withoutStarts(input, probes);
    const stated = starts.find(({ square }) => `${square}` === this.#asked.start);
    const waiting = isEvery ? [...starts] : [stated ?? starts[0]];
    const total = waiting.length;
    /** @type {Trial[]} */
    const trials = [];
    const lane = async () => {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const asked = { ...this.#asked, start: String(next.square) };
        const manner = { is_brief: true, is_many: isEvery, names: next === starts[0] || !isEvery };
        const trial = { ...(await this.#judge(next.input, asked, manner)), start: next.square };
        trials.push(trial);
        onTrial(trial, total);
      }
    };
    await Promise.all(Array.from({ length: LANES }, lane));
    if (isEvery) await this.#finishQuickOnes(trials);
    trials.sort(({ start: a }, { start: b }) => (a && b ? a[0] - b[0] || a[1] - b[1] : 0));
    return { trials, first, problem: "" };
  }

  /**
   * Plain backtracking ends soon from only a few starts. Those get all the work of a single run.
   * @param {Trial[]} trials
   */
  async #finishQuickOnes(trials) {
    const search = trials.find(({ search }) => search)?.search?.link;
    if (search?.method !== "backtrack" || !trials.some(({ verdict }) => verdict === "slow")) return;
    /** @type {{here: {square: Square}[]}} */
    const { here } = await this.#tools.run("estimating.quick_starts", search);
    for (const trial of trials) {
      const start = String(trial.start);
      if (trial.verdict !== "slow" || !here.some(({ square }) => `${square}` === start)) continue;
      const asked = { ...this.#asked, start };
      Object.assign(trial, await this.#judge(trial.input, asked, { is_brief: true, names: true }));
    }
  }

  /** @param {string} input @param {Judged[]} probes @returns {Promise<Survey>} */
  async #withoutStarts(input, probes) {
    // If it fails in the same way whatever it is given, the input is not to blame.
    const faults = new Set(
      probes.map(({ verdict, place, message }) => `${verdict} ${place} ${message.code}`),
    );
    const isBroken = faults.size === 1 && ["wrong", "not_compiled"].includes(probes[0].verdict);
    const judged = isBroken
      ? probes[0]
      : await this.#judge(input, this.#asked, { is_brief: true, names: true });
    const isFixed = !judged.reads_input && ["right", "slow"].includes(judged.verdict);
    const problem = isFixed ? "fixed" : judged.reads_input && !isBroken ? "unknown" : "";
    const trial = { ...judged, input: judged.input ?? input, start: judged.setup?.start ?? null };
    return { trials: [trial], first: judged.first_row ?? 1, problem };
  }

  /**
   * Try each form of input, and see whether the knight begins where the form says, twice.
   * @param {string} input @returns {Promise<{starts: Start[], first: number, probes: Judged[]}>}
   */
  async #findStarts(input) {
    const { run } = this.#tools;
    const manner = { is_brief: true, is_many: true, is_probe: true };
    const asked = { ...this.#asked, start: "", tours: "" };
    const probes = [];
    for (const form of (await run("runs.forms", { input, asked: this.#asked })).probes) {
      const probe = await this.#judge(form.input, asked, manner);
      probes.push(probe);
      if (!probe.reads_input) break;
      if (!probe.setup) continue;
      const { starts, first } = await run("runs.inputs", {
        ...form,
        ends: probe.ends,
        setup: probe.setup,
      });
      const last = starts.at(-1);
      const again = last && (await this.#judge(last.input, asked, manner));
      // A program may fail from that corner before it moves, and then only its start is seen.
      const isConfirmed =
        again &&
        (again.ends?.some((/** @type {Square} */ end) => `${end}` === `${last.square}`) ||
          (!again.setup && again.verdict === "wrong"));
      if (isConfirmed) return { starts, first, probes };
    }
    return { starts: [], first: 1, probes };
  }

  /**
   * @param {string} input @param {Asked} asked
   * @param {{is_brief: boolean, is_many?: boolean, is_probe?: boolean, names?: boolean}} manner
   * @returns {Promise<Judged & {input: string}>}
   */
  async #judge(input, asked, manner) {
    const { run } = this.#tools;
    const about = { program: this.#program, input, asked, ...manner };
    const isOneOfMany = manner.is_many && !manner.is_probe;
    let answer =
      isOneOfMany && this.#longPlan ? { plan: this.#longPlan } : await run("runs.begin", about);
    while (answer.plan) {
      const { plan } = answer;
      if (isOneOfMany && plan.is_long && plan.count) this.#longPlan = plan;
      answer = await run("runs.judge", {
        ...about,
        plan,
        trace: await this.#runner.run(input, plan),
      });
    }
    return { ...answer, input };
  }
}
