/** A place in a ruleset's files. Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Problem extends Position {
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

/** One step of a script's stack, such as `lamp.fuel verify`. */
export interface Frame extends Position {
  readonly script: string;
}

export type ErrorCode =
  /** The rules said no, or the click was not on offer. */
  | 'refused'
  | 'script_error'
  | 'budget_spent'
  | 'bad_ruleset'
  | 'bad_request'
  | 'not_joined'
  | 'not_found'
  | 'signed_out'
  | 'forbidden'
  | 'conflict'
  | 'rate_limited'
  /** Storage failed or the world is closed. Trying again later may work. */
  | 'unavailable'
  /** The data folder cannot be used as it is. */
  | 'bad_data';

/** A `DrudgeError` as plain data, to cross a thread or the network. */
export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  /** Where a script failed, innermost first. */
  readonly frames?: readonly Frame[];
  readonly problems?: readonly Problem[];
}

export function formatPosition({ file, line, column }: Position): string {
  return `${file}:${line}:${column}`;
}

export function formatProblem(problem: Problem): string {
  return `${formatPosition(problem)}: ${problem.severity}: ${problem.message}`;
}

/** The message, then one line for each frame. */
export function formatFailure({ message, frames = [] }: Failure): string {
  return [message, ...frames.map((frame) => `    at ${frame.script} (${formatPosition(frame)})`)].join('\n');
}

/** Every failure that Drudge expects. Anything else that it throws is a bug. */
export class DrudgeError extends Error implements Failure {
  override readonly name = 'DrudgeError';
  readonly code: ErrorCode;
  readonly frames: readonly Frame[];
  readonly problems: readonly Problem[];

  constructor(code: ErrorCode, message: string, detail: Pick<Failure, 'frames' | 'problems'> = {}) {
    super(message);
    this.code = code;
    this.frames = detail.frames ?? [];
    this.problems = detail.problems ?? [];
    if (this.frames.length > 0) this.stack = `${this.name}: ${formatFailure(this)}`;
  }

  static from(failure: Failure): DrudgeError {
    return new DrudgeError(failure.code, failure.message, failure);
  }

  static fromProblems(problems: readonly Problem[]): DrudgeError {
    return new DrudgeError('bad_ruleset', problems.map(formatProblem).join('\n'), { problems });
  }

  toJSON(): Failure {
    return { code: this.code, message: this.message, frames: this.frames, problems: this.problems };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A script error that players ran into. */
export interface ScriptFault {
  /** What was under way, such as `click take` or `page`. */
  readonly during: string;
  readonly message: string;
  readonly frames: readonly Frame[];
  /** How often it has happened at this place, and when it last did, in milliseconds since 1970. */
  readonly count: number;
  readonly last: number;
}

export function isScriptFault({ code }: Failure): boolean {
  return code === 'script_error' || code === 'budget_spent';
}

/** What a player may be told of a failure. A script's error is for admins: it shows the rules, and the machine's paths. */
export function forPlayer(failure: Failure): Failure {
  const hidden = 'Something went wrong in the game. Nothing was changed, and its admins have been told.';
  return { code: failure.code, message: isScriptFault(failure) ? hidden : failure.message };
}
