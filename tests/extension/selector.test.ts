// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { selectorOf } from '../../src/extension/content/selector.ts';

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
