// A separate script, injected only when the user asks for the comparison.
import { Readability } from '@mozilla/readability';
import TurndownService from 'turndown';
import { gfm } from 'turndown-plugin-gfm';
import { answer } from '../rpc.ts';

const handlers = {
  convert(): string {
    // Readability consumes its input.
    const article = new Readability(document.cloneNode(true) as Document).parse();
    if (!article?.content) return '';
    const turndown = new TurndownService({ headingStyle: 'atx', codeBlockStyle: 'fenced' }).use(gfm);
    return `# ${article.title ?? ''}\n\n${turndown.turndown(article.content)}\n`;
  },
};

export type BaselineApi = typeof handlers;

globalThis.feedMarkBaseline = async (call) => JSON.stringify(await answer(handlers, JSON.parse(call)));
