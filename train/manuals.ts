// tsx train/manuals.ts FOLDER: makes a corpus of Debian's documentation packages. Each generator has a known main
// container, so a program can label its pages, and they come with their stylesheets.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { addPage, readSaved } from './saved-page.ts';

interface Generator {
  /** Selectors of the main text, and of what is not main text inside it. */
  main: string;
  noise: string;
  /** Each package, with the paths of the pages to choose from. */
  packages: Record<string, RegExp>;
}

const PROSE = /^(?!.*(?:_modules|index|search|404))/;
const REFERENCE = /\/(?:class|struct|group)(?!es|.*members)[^/]*$/;
const CLASSES = /org\/apache(?!.*class-use).*\/[A-Z]\w+\.html$/;

const GENERATORS: Record<string, Generator> = {
  sphinx: {
    main: '[role=main]',
    noise: '.contents.local',
    packages: { 'python-requests-doc': PROSE, 'python-click-doc': PROSE, 'python-attr-doc': PROSE },
  },
  mkdocs: { main: '[role=main]', noise: '.toc', packages: { 'mkdocs-doc': PROSE, 'python-markdown-doc': PROSE } },
  docbook: {
    main: 'body',
    noise: '.navheader, .navfooter, .toc',
    packages: {
      'debian-reference-zh-cn': PROSE,
      'debian-reference-ja': PROSE,
      'debian-faq-zh-cn': PROSE,
      'maint-guide-zh-cn': PROSE,
    },
  },
  doxygen: {
    main: '.headertitle, body > .contents',
    noise: '.ingroups, .dynheader, .dyncontent',
    packages: { 'libjsoncpp-doc': REFERENCE, 'libflac-doc': REFERENCE, 'libusb-1.0-doc': REFERENCE },
  },
  texinfo: {
    main: 'body',
    noise: '.header, .Contents_element, .section-toc, .nav-panel, .menu',
    packages: { 'r-doc-html': /R-(?:data|FAQ|lang)/, 'flex-doc': PROSE },
  },
  javadoc: {
    main: 'main',
    noise: '[role=tablist], caption',
    packages: { 'libcommons-io-java-doc': CLASSES, 'libcommons-lang3-java-doc': CLASSES },
  },
  gtkdoc: { main: '.refentry', noise: '.gallery_image', packages: { 'libsoup2.4-doc': /\/Soup\w+\.html$/ } },
  gidocgen: { main: '#main', noise: '.srclink', packages: { 'libjson-glib-doc': /\/(?:method|class|struct)\./ } },
  httpd: {
    main: '#page-content',
    noise: '#quickview, .toplang, .top',
    packages: { 'apache2-doc': /manual\/(?:zh-cn|ja|ko|tr|fr)\/(?!.*(?:index|sitemap|directives|quickref))/ },
  },
};

const PAGES_PER_PACKAGE = 6;
const [SMALLEST, LARGEST] = [3_000, 400_000];
const LINE_STARTS = 'p, div, li, dt, dd, td, th, pre, br, h1, h2, h3, h4, h5, h6';

function mainTextOf(document: Document, { main, noise }: Generator): string {
  for (const element of document.querySelectorAll(`${noise}, script, style`)) element.remove();
  for (const element of document.querySelectorAll(LINE_STARTS)) {
    element.before('\n');
    element.after('\n');
  }
  return [...document.querySelectorAll(main)].map(({ textContent }) => textContent).join('\n');
}

/** Evenly spread over the package. */
function choosePages(name: string, wanted: RegExp, folder: string): string[] {
  execFileSync('apt-get', ['download', name], { cwd: folder, stdio: 'ignore' });
  const archive = readdirSync(folder).find((file) => file.startsWith(`${name}_`)) as string;
  execFileSync('dpkg', ['-x', archive, name], { cwd: folder });
  const paths = readdirSync(join(folder, name), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.html') && wanted.test(path))
    .sort()
    .map((path) => join(folder, name, path))
    .filter((path) => existsSync(path) && statSync(path).size > SMALLEST && statSync(path).size < LARGEST);
  return paths.filter((_, index) => index % Math.ceil(paths.length / PAGES_PER_PACKAGE) === 0);
}

const [corpus] = process.argv.slice(2);
if (!corpus) throw new Error('Usage: tsx train/manuals.ts FOLDER');
const downloads = mkdtempSync(join(tmpdir(), 'feedmark-manuals-'));
for (const [generatorName, generator] of Object.entries(GENERATORS)) {
  for (const [name, wanted] of Object.entries(generator.packages)) {
    choosePages(name, wanted, downloads).forEach((path, index) => {
      const { html, document } = readSaved(path, join(downloads, name));
      // A generator is one site, so that cross-validation never sees its markup.
      const url = `https://${generatorName}.test/${name}/${basename(path)}`;
      addPage(corpus, `${name}-${index}`, {
        html,
        url,
        type: 'documentation',
        mainText: mainTextOf(document, generator),
      });
    });
  }
}
rmSync(downloads, { recursive: true });
