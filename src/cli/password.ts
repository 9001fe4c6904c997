import { createInterface } from 'node:readline/promises';

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

/** Asks on the terminal, and shows nothing of what is typed. */
export async function askPassword(): Promise<string> {
  process.stderr.write('Password: ');
  const terminal = createInterface({ input: process.stdin, terminal: true });
  terminal.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  const password = await new Promise<string>((resolve) =>
    terminal.once('line', resolve).once('close', () => resolve('')),
  );
  terminal.close();
  process.stderr.write('\n');
  return password;
}
