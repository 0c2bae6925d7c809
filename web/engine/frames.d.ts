// The build writes frames.js: the frame of each stop of each lesson, so that none waits for Python.

export const frames: unknown[][];
