/**
 * @typedef {"no-wasm" | "missing" | "corrupt" | "stalled"
 *   | "crashed" | "memory" | "stuck"} FaultName
 */

/** The machinery failed, through no fault of the question. */
export class Fault extends Error {
  /**
   * @param {FaultName} fault
   * @param {string} [detail] what a developer would want to know
   */
  constructor(fault, detail = "") {
    super(`${fault}: ${detail}`);
    this.name = "Fault";
    this.fault = fault;
    this.detail = detail;
  }
}

/** Python declined the question, and said why. */
export class Refusal extends Error {
  /** @param {any} reason code, values, marks, and the text in each language */
  constructor(reason) {
    super(reason.text.en);
    this.name = "Refusal";
    this.reason = reason;
  }
}
