// tsx train/blogs.ts MANUALS FOLDER: makes a corpus of Hexo blogs in English and Chinese. The posts are paragraphs from
// the corpus of manuals, so the main text of each page is known.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCorpus } from './corpus.ts';
import { seededBy } from './random.ts';
import { addPage, readSaved } from './saved-page.ts';

const THEMES = ['landscape@1.1.0', 'next@8.29.0', 'butterfly@5.7.0', 'fluid@1.9.9', 'keep@4.3.0'];
const PLUGINS = [
  'generator-index',
  'generator-archive',
  'renderer-ejs',
  'renderer-marked',
  'renderer-pug',
  'renderer-stylus',
];
const POSTS_PER_LIST = 6;
/** Paragraphs in the posts that join the corpus. The short ones are the hard ones. */
const LENGTHS = [1, 2, 4, 9];

const [manuals, corpus] = process.argv.slice(2);
if (!manuals || !corpus) throw new Error('Usage: tsx train/blogs.ts MANUALS FOLDER');

const paragraphs = readCorpus(manuals).flatMap(({ mainText = '' }) =>
  mainText.split(/\n\s*\n/).map((text) => text.replace(/\s+/g, ' ').trim()),
);
const TEXTS = {
  en: paragraphs.filter((text) => /^[A-Z][a-zA-Z ,.']{100,500}\.$/.test(text)),
  'zh-CN': paragraphs.filter((text) => /^[\u4e00-\u9fff]{6}[\u4e00-\u9fff\w ，。、（）]{30,250}。$/.test(text)),
};
const random = seededBy('blogs');

function inventPost(texts: string[], index: number) {
  const pick = () => texts.splice(Math.floor(random() * texts.length), 1)[0] as string;
  const title = (/^(?:\w\S* ){5}|^.{12}/.exec(pick())?.[0] ?? '').trim();
  return { title, body: Array.from({ length: LENGTHS[index % LENGTHS.length] as number }, pick) };
}

const site = mkdtempSync(join(tmpdir(), 'feedmark-blogs-'));
writeFileSync(join(site, 'package.json'), '{ "hexo": { "version": "7.3.0" } }');
const packages = [
  'hexo@7.3.0',
  ...PLUGINS.map((name) => `hexo-${name}`),
  ...THEMES.map((name) => `hexo-theme-${name}`),
];
execFileSync('npm', ['install', '--ignore-scripts', ...packages], { cwd: site });

THEMES.forEach((themePackage, at) => {
  const theme = themePackage.split('@')[0] as string;
  const language = at % 3 === 0 ? 'en' : 'zh-CN';
  const texts = [...new Set(TEXTS[language])];
  const posts = Array.from({ length: 2 * POSTS_PER_LIST }, (_, index) => inventPost(texts, index));
  const url = `https://${theme}.test`;
  for (const old of ['public', 'db.json']) rmSync(join(site, old), { recursive: true, force: true });
  mkdirSync(join(site, 'source/_posts'), { recursive: true });
  const config = {
    url,
    theme,
    language,
    title: language === 'en' ? 'Harbour notes' : '港口笔记',
    description: texts.pop(),
    permalink: ':title/',
    index_generator: { per_page: POSTS_PER_LIST },
  };
  writeFileSync(join(site, '_config.yml'), JSON.stringify(config));
  posts.forEach(({ title, body: [opening, ...rest] }, index) => {
    const head = `title: ${JSON.stringify(title)}\ndate: 2025-03-${28 - index} 09:30\ntags: [Linux, Debian]`;
    writeFileSync(
      join(site, `source/_posts/post-${index}.md`),
      `---\n${head}\n---\n${[opening, '<!-- more -->', ...rest].join('\n\n')}`,
    );
  });
  execFileSync('npx', ['hexo', 'generate', '--silent'], { cwd: site });

  const add = (path: string, type: string, text: string[]) => {
    const { html } = readSaved(join(site, 'public', path, 'index.html'), join(site, 'public'));
    addPage(corpus, `${theme}-${path.replaceAll('/', '')}`, {
      html,
      url: `${url}/${path}`,
      type,
      mainText: text.join('\n'),
    });
  };
  for (const [index, { title, body }] of posts.slice(0, LENGTHS.length).entries())
    add(`post-${index}/`, 'article', [title, ...body]);
  const excerpts = posts.map(({ title, body }) => `${title}\n${body[0]}`);
  add('', 'listing', excerpts.slice(0, POSTS_PER_LIST));
  add('page/2/', 'listing', excerpts.slice(POSTS_PER_LIST));
});
rmSync(site, { recursive: true });
