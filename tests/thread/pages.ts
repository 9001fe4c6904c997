// One conversation, and the page that the tests set it in.
export const NAMES = ['Ondine', 'bram_k', 'Teodor Vik', 'hazel77'];
export const SAID = [
  'My kiln stalls at nine hundred degrees, however long I leave it.',
  'One element has probably burnt out. Look for a dark coil while it heats.',
  'Mine did the same, and it turned out to be the relay.',
  'Thanks, it was the lowest coil.',
];
export const POSTS = NAMES.map((name, at) => ({ name, text: SAID[at], at }));

export const each = (render, posts = POSTS) => posts.map(render).join('\n');

export const page = (main, style = '', lang = 'en') => `<!doctype html><html lang="${lang}"><title>Kiln stalls</title>
  <style>body { margin: 0 auto; width: 800px } .sr-only { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0) } ${style}</style>
  <nav><a href="/">Home</a> <a href="/about">About</a></nav><main><h1>Kiln stalls</h1>${main}</main>`;

/** The Markdown of posts with these heads, each quoted to its depth. */
export const written = (heads, depths = [], said = SAID) =>
  heads
    .map((head, at) => {
      const quote = '> '.repeat(depths[at] ?? 0);
      return head ? `${quote}${head}:\n${quote.trim()}\n${quote}${said[at]}` : said[at];
    })
    .join('\n\n');
