import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';

const run = async (program: string, ...args: string[]) => (await promisify(execFile)(program, args)).stdout;

/** Real pointer and key events, as `xdotool` spells them. */
export const xdotool = (command: string) => run('xdotool', ...command.split(' '));

/** The X server's clipboard; empty until something is copied. */
export const systemClipboard = () => run('xclip', '-o', '-selection', 'clipboard').catch(() => '');

/** Windows get the keyboard's focus only from a window manager. */
export function useWindowManager(): void {
  let manager: ReturnType<typeof spawn>;
  beforeAll(() => {
    manager = spawn('openbox', { stdio: 'ignore' });
  });
  afterAll(() => void manager.kill());
}

/** Where the middle of an element is on the screen. Runs in the page. */
export function screenPoint(selector: string): string {
  const { x, y, width, height } = document.querySelector(selector).getClientRects()[0];
  const top = window.mozInnerScreenY ?? screenY + outerHeight - innerHeight;
  return `${Math.round(screenX + x + width / 2)} ${Math.round(top + y + height / 2)}`;
}
