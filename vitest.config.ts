import { defineConfig } from 'vitest/config';

/** `--mode desktop` runs the tests that need a display, a window manager and Firefox, and only those. */
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'desktop' ? 'tests/desktop/*.desktop.ts' : 'tests/**/*.test.ts'],
    // Browser tests share the machine with their browser, so these limits only catch hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 40_000, interval: 100 } },
    // A real browser on a loaded machine loses a race now and then. The report marks each test that needed this.
    retry: 1,
    // A display has one keyboard and one clipboard.
    maxWorkers: mode === 'desktop' ? 1 : 2,
  },
}));
