import { afterAll, beforeAll } from 'vitest';
import { launchEngine } from '../support/engine.ts';

/** Starts Chromium for one test file. Fragments are converted whole, so that these tests do not depend on the scorer. */
export function useEngine() {
  let engine;
  beforeAll(async () => {
    engine = await launchEngine();
  });
  afterAll(() => engine.close());

  const convert = (html, options = {}, url = undefined) =>
    engine.convert(`<!doctype html><body>${html}`, { scope: 'page', ...options }, url);
  return {
    convert,
    open: (html) => engine.open(`<!doctype html><body>${html}`),
    body: async (html, options = {}) => bodyOf((await convert(html, options)).markdown),
  };
}

export const bodyOf = (markdown) => markdown.replace(/^(?:# .*\n\n)?https:\S+\n*/, '').trimEnd();
export const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
