// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { selectorOf } from '../../src/extension/content/selector.ts';
import { tellingSelectorOf } from '../../src/extension/content/telling-name.ts';

// jsdom has no CSS.escape, and these names need none.
vi.stubGlobal('CSS', { escape: (name: string) => name });

test.each([
  ['a stable id', '<div id="comments" data-it></div>', 'div#comments', false],
  ['a class, not a serial id', '<div id="post-4711" class="css-1x2y3z note active" data-it></div>', 'div.note', false],
  ['a label', '<nav aria-label="Guides" data-it></nav><nav></nav>', 'nav[aria-label="Guides"]', false],
  ['a named parent for a bare tag', '<div class="promo"><p data-it></p></div>', 'div.promo > p', false],
  [
    'a parent that tells twins apart',
    '<main><ul class="tags" data-it></ul></main><aside><ul class="tags"></ul></aside>',
    'main > ul.tags',
    false,
  ],
  [
    'a position, when nothing else will do',
    '<article><p></p><p data-it></p></article>',
    'article > p:nth-of-type(2)',
    true,
  ],
])('a rule uses %s', (_, html, selector, positional) => {
  document.body.innerHTML = html;
  expect(selectorOf(document.querySelector('[data-it]'))).toEqual({ selector, positional });
});

function tellingSelectorIn(html: string, kind: string) {
  document.body.innerHTML = `<h1>Title</h1>${html}`;
  return tellingSelectorOf(document.querySelector('[data-it]'), kind);
}

test.each([
  ['drop', '<div class="mt-4 newsletter-box" data-it>Join</div>', 'div.newsletter-box'],
  ['drop', '<div class="authorBio"><p data-it>Ann</p></div>', 'div.authorBio'],
  ['drop', '<ul class="share" data-it>Mail</ul><ul class="share">Mail</ul>', 'ul.share'],
  ['drop', '<p id="daily-motto" data-it>Onward</p>', 'p#daily-motto'],
  ['drop', '<div data-testid="promo" data-it>Sale</div>', 'div[data-testid="promo"]'],
  ['keep', '<div class="flex infobox" data-it>Facts</div>', 'div.infobox'],
  ['root', '<div class="prose post-content" data-it>Text</div>', 'div.post-content'],
  ['root', '<article class="mx-auto" data-it>Text</article>', 'article'],
])('to %s %s is told by its name', (kind, html, selector) => {
  expect(tellingSelectorIn(html, kind)).toBe(selector);
});

test.each([
  ['drop', '<article><p>Text</p><table data-it><tr><td>1</table></article>'],
  ['drop', '<table class="wikitable sortable" id="results" data-it><tr><td>1</table>'],
  ['drop', '<div class="highlight-python notranslate"><pre data-it>x</pre></div>'],
  ['drop', '<ul class="list-disc space-y-2" data-it><li>One</ul>'],
  ['drop', '<div class="admonition warning" data-it>Hot</div>'],
  ['drop', '<div class="table-footer" data-it>Total</div>'],
  ['drop', '<p class="lead" data-it>Text</p>'],
  ['drop', '<section id="usage" data-it><h2>Usage</h2></section>'],
  ['drop', '<p class="comment" data-it>First</p><p class="comment">Second</p>'],
  ['root', '<div class="flex max-w-prose items-center rounded-lg" data-it>Text</div>'],
  ['root', '<div class="table-responsive" data-it>Text</div>'],
])('to %s %s has no telling name', (kind, html) => {
  expect(tellingSelectorIn(html, kind)).toBeUndefined();
});
