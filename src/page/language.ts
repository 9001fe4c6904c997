// The few words that we add to a page's own are in Chinese on a Chinese page, and otherwise in English.
import type { Page } from './snapshot/nodes.ts';

const WORDS = {
  reference: ['Reference', '参考'],
  video: ['Video', '视频'],
  audio: ['Audio', '音频'],
  embed: ['Embedded object', '嵌入对象'],
  image: ['Image', '图片'],
} as const;

const SAMPLED_TEXTS = 200;
const known = new WeakMap<Page, boolean>();

/** Templates say `lang="en"` whatever is written in them, so the text has its say. */
function readsAsChinese({ document, nodes }: Page): boolean {
  const declared = document.documentElement?.getAttribute('lang') ?? '';
  if (declared && !/^en\b/i.test(declared)) return /^zh\b/i.test(declared);
  const step = Math.ceil(nodes.length / SAMPLED_TEXTS);
  let sample = '';
  for (let index = 0; index < nodes.length; index += step) sample += nodes[index]?.text?.slice(0, 200) ?? '';
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  return count(/[\u4e00-\u9fff]/g) > count(/[a-z]+/gi) + 10 * count(/[\u3040-\u30ff]/g);
}

export function isChinese(page: Page): boolean {
  const answer = known.get(page) ?? readsAsChinese(page);
  known.set(page, answer);
  return answer;
}

export const wordFor = (page: Page, name: keyof typeof WORDS): string => WORDS[name][isChinese(page) ? 1 : 0];
