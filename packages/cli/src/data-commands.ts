import type { Command } from 'commander';
import { backupCommand, exportCommand, importCommand, restoreCommand, verifyCommand } from './commands/backups.js';
import { historyCommand } from './commands/history.js';
import { replayCommand } from './commands/replay.js';
import { rewindCommand } from './commands/rewind.js';

/** The commands for those who look after a data folder. */
export const DATA_COMMANDS: readonly (() => Command)[] = [
  historyCommand,
  rewindCommand,
  replayCommand,
  backupCommand,
  restoreCommand,
  exportCommand,
  importCommand,
  verifyCommand,
];
