import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Runs `drudge serve` as its own process, on a free port unless `args` names one. */
export async function startServer(args: string[], command = [process.execPath, CLI], options = {}, verb = ['serve']) {
  const child = spawn(command[0], [...command.slice(1), ...verb, '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  const closed = once(child, 'close');
  const output = { stdout: '', stderr: '' };
  child.stderr.on('data', (chunk) => {
    output.stderr += chunk;
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output.stdout += chunk;
      const address = /http:\/\/[^\s/]+/.exec(output.stdout);
      if (address) resolve(address[0]);
    });
    child.on('close', () => reject(new Error(`the server did not start: ${output.stderr}`)));
  });
  return {
    url,
    port: new URL(url).port,
    pid: child.pid,
    output,
    /** Resolves with the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
