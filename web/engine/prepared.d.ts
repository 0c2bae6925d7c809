// The build writes prepared.js: what knights_tour.bridge.prepared.prepared_answers() returns.

export const prepared: import("../types.js").Prepared;
