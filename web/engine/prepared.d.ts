// The build writes prepared.js: what knights_tour.bridge.prepared.prepared_answers() returns.

// biome-ignore lint/suspicious/noExplicitAny: Python decides its shape
export const prepared: import("../types.js").Prepared;
