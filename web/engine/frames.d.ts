// The build writes frames.js: the frame of each stop of each lesson, so that none waits for Python.

import type { Frame } from "../tabs/learn/frames.js";

export const frames: Frame[][];
