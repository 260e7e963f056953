import { createContext, Script } from 'node:vm';

const context = createContext({ work: undefined });
const callWork = new Script('work()');

/** Stops any code that runs for this long, and returns false if it had to. No `finally` inside `work` runs then. */
export function withHardStop(milliseconds: number, work: () => void): boolean {
  context.work = work;
  try {
    callWork.runInContext(context, { timeout: Math.ceil(milliseconds), displayErrors: false });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  } finally {
    context.work = undefined;
  }
}
