// One discussion, set in the markup of several kinds of forum software.
import { CHINESE_LAYOUTS } from './chinese.ts';
import { ENGLISH_LAYOUTS } from './english.ts';
import { frame } from './markup.ts';

/** Each takes the wording and the posts, of which the first opens the thread, and gives the page's main column. */
const LAYOUTS = { ...CHINESE_LAYOUTS, ...ENGLISH_LAYOUTS };

/** Words that only the software says. */
export const FURNITURE = /初级粉丝|威望|积分|面朝大海|举报|已赞过|评价是|亮了|permalink|Joined|Posts: /;

export const FORUMS = Object.entries(LAYOUTS).flatMap(([layout, { wording, url, generator, render }]) =>
  [
    ['a long opening and six replies', wording.longOpening, wording.replies],
    ['a short opening and six replies', wording.shortOpening, wording.replies],
    ['terse replies that repeat', wording.longOpening, wording.terseReplies],
    ['two short replies', wording.longOpening, [wording.replies[1], wording.replies[4]]],
    ['one reply', wording.longOpening, wording.replies.slice(0, 1)],
    ['no reply', wording.longOpening, []],
  ].map(([shape, opening, replies]) => {
    const posts = [opening, ...replies].map((text, at) => ({ name: wording.names[at], text }));
    const head = `<title>${wording.title} - ${wording.menu[1]}</title>${generator ? `<meta name="generator" content="${generator}">` : ''}`;
    const html = `<!doctype html>${head}<body>${frame(wording, render(wording, posts))}`;
    return { layout, shape, url, html, posts, noise: [wording.rules, wording.prompt, ...wording.others] };
  }),
);
