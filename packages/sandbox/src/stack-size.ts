import { resourceLimits } from 'node:worker_threads';

export const WORKER_STACK_MEGABYTES = 16;

/** QuickJS must run out of stack before its thread does. These are the largest sizes that are safe on each. */
export const STACK_BYTES: number = (resourceLimits.stackSizeMb ?? 0) >= WORKER_STACK_MEGABYTES ? 512 * 1024 : 64 * 1024;
