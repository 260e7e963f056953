import { Command } from 'commander';

export function botsCommand(): Command {
  return new Command('bots');
}
