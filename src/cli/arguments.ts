import { parseArgs } from 'node:util';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { type OutputOptions, type OutputSettings, resolveOutput } from '../document/options.ts';
import { type ChunkOptions, checkChunkSize, DEFAULT_CHUNK_TOKENS } from '../rag/chunk/index.ts';
import type { ReadOptions } from '../readers/index.ts';
import { resolve } from '../site/address.ts';
import { LIMITS, newPlan, type Plan } from '../site/plan.ts';
import type { ChatModelOptions } from '../text/model/client.ts';
import { ENCODINGS, type EncodingName } from '../tokens/encodings.ts';
import { type Filters, readList } from './filters/index.ts';

export const HELP = `Usage: feedmark INPUT... [options]

Turns saved pages (HTML, MHTML), PDF, EPUB, DOCX, subtitles, text, Markdown, folders and WARC crawls
into Markdown or chunks for a language model. "-" or a pipe reads standard input. Inputs may instead be
web addresses, which are fetched. No page script runs without --render.

Output
  --mode M            conservative (default) or aggressive
  --format F          markdown (default), jsonl (chunks) or json (an object for each document)
  --out DIR           write one file for each input, instead of to standard output
  --force             with --out, also replace files that FeedMark did not write
  --links L           first, all or none
  --images I          figures, url, alt or none
  --tables T          auto, pipe, list or html
  --doubtful D        keep or drop
  --front-matter      begin with YAML metadata
  --whole-page        keep all that a page shows, not only its main content
  --max-tokens N      fit each document in N tokens
  --chunk-tokens N    the limit for a chunk (default ${DEFAULT_CHUNK_TOKENS})
  --overlap N         tokens to repeat between the chunks of a section (default 0)
  --chunk-level N     start a chunk at every heading down to level N, and pack deeper sections together
  --tokenizer T       o200k_base (default) or cl100k_base
  --check             report faults in the Markdown and the chunks; also reads .jsonl files

Input
  --url URL           where a single input came from, for its source line and its links
  --encoding E        the input's encoding, such as gbk, in place of detection
  --pages P           the pages of a PDF to read, such as 3, 1-5,9 or 20-
  --password P        for an encrypted PDF; or set FEEDMARK_PASSWORD, or type it when asked
  --remove FILE       take what these regular expressions match, one a line, out of text and Markdown
  --jobs N            worker threads (default: one for each core on large inputs)

Web addresses
  --site              read the whole section below the address; with --out, also write llms.txt and llms-full.txt
  --thread            follow "next page" links, and write one document
  --render            open each page in an installed Chrome, Edge or Chromium, for pages that scripts draw
  --max-pages N       stop after N pages (default ${LIMITS.pages})

A model for the structure of plain text (off unless given; a key is read from FEEDMARK_API_KEY)
  --model-url URL     an OpenAI-compatible API, such as http://localhost:11434/v1; the text is sent there
  --model NAME        the model to ask
  --model-timeout N   seconds to wait for each reply (default 120)

Filters
  --keep-duplicates   keep identical pages, which are otherwise left out of chunks and crawls
  --drop-similar      for a training corpus: also leave out near-duplicates, site templates and shared chunks
  --language L,L      keep only these languages, such as en,zh
  --quality           keep only text that passes Gopher's rules
  --block-urls FILE   leave out these hosts and URL prefixes, one a line
  --block-words FILE  leave out documents with these words or phrases, one a line

  --quiet             report only failures and faults
  -h, --help          show this text
  -v, --version       show the version

Exit status: 0 done; 1 an input was skipped, or --check found a fault; 2 wrong usage.
`;

const FORMATS = ['markdown', 'jsonl', 'json'] as const;
export type Format = (typeof FORMATS)[number];
const MAX_JOBS = 256;
/** Node's `fetch` waits no longer for a reply to start. */
const MAX_TIMEOUT_SECONDS = 300;

/** Plain data, since every worker gets a copy. */
export interface Settings {
  format: Format;
  output: OutputSettings;
  reading: Pick<ReadOptions, 'scope' | 'pages' | 'password' | 'text'>;
  maxTokens: number | undefined;
  chunking: Pick<ChunkOptions, 'maxTokens' | 'overlap' | 'level'>;
  tokenizer: EncodingName;
  check: boolean;
  url: string | undefined;
  encoding: string | undefined;
  model: ChatModelOptions | undefined;
  keepDuplicates: boolean;
  dropSimilar: boolean;
  filters: Filters;
}

export interface Command {
  inputs: string[];
  /** Present if the inputs are web addresses. */
  plan: Plan | undefined;
  maxPages: number | undefined;
  out: string | undefined;
  force: boolean;
  jobs: number | undefined;
  quiet: boolean;
  settings: Settings;
}

const TEXT = { type: 'string' } as const;
const FLAG = { type: 'boolean', default: false } as const;
const OPTIONS = {
  mode: TEXT,
  format: TEXT,
  out: TEXT,
  force: FLAG,
  links: TEXT,
  images: TEXT,
  tables: TEXT,
  doubtful: TEXT,
  'front-matter': FLAG,
  'whole-page': FLAG,
  'max-tokens': TEXT,
  'chunk-tokens': TEXT,
  overlap: TEXT,
  'chunk-level': TEXT,
  tokenizer: TEXT,
  check: FLAG,
  url: TEXT,
  encoding: TEXT,
  pages: TEXT,
  password: TEXT,
  remove: TEXT,
  jobs: TEXT,
  site: FLAG,
  thread: FLAG,
  render: FLAG,
  'max-pages': TEXT,
  'model-url': TEXT,
  model: TEXT,
  'model-timeout': TEXT,
  'keep-duplicates': FLAG,
  'drop-similar': FLAG,
  language: TEXT,
  quality: FLAG,
  'block-urls': TEXT,
  'block-words': TEXT,
  quiet: FLAG,
  help: { ...FLAG, short: 'h' },
  version: { ...FLAG, short: 'v' },
} as const;

/** Throws on wrong usage, with a message that names the option. */
export function parseArguments(args: string[]): Command | 'help' | 'version' {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return 'help';
  if (values.version) return 'version';

  function whole(
    name: 'max-tokens' | 'chunk-tokens' | 'chunk-level' | 'overlap' | 'jobs' | 'model-timeout' | 'max-pages',
    least: number,
    most = Infinity,
  ) {
    const value = values[name];
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    const range = most === Infinity ? `from ${least}` : `from ${least} to ${most}`;
    throw new RangeError(`--${name} is "${value}"; it must be a whole number ${range}.`);
  }

  const { mode, links, images, tables, doubtful, url, encoding } = values;
  const output = { mode, links, images, tables, doubtful, frontMatter: values['front-matter'] } as OutputOptions;
  const chunking = {
    maxTokens: whole('chunk-tokens', 1),
    overlap: whole('overlap', 0),
    level: whole('chunk-level', 1, 6),
  };
  checkChunkSize(chunking.maxTokens, chunking.overlap);
  if (url !== undefined && !URL.canParse(url)) throw new RangeError(`--url is "${url}"; give a whole URL.`);
  if (encoding !== undefined && !normalizeEncoding(encoding))
    throw new RangeError(`--encoding "${encoding}" is unknown.`);
  if (values['keep-duplicates'] && values['drop-similar'])
    throw new RangeError('Give --keep-duplicates or --drop-similar, not both.');
  const { 'model-url': modelUrl, model } = values;
  const timeoutSeconds = whole('model-timeout', 1, MAX_TIMEOUT_SECONDS);
  if ((modelUrl ?? model ?? timeoutSeconds) !== undefined && !(modelUrl && model))
    throw new RangeError('To ask a model, give both --model-url and --model.');
  const asksForChunks = Object.values(chunking).some((value) => value !== undefined);

  return {
    inputs: positionals,
    plan: planOf(positionals, values),
    maxPages: whole('max-pages', 1),
    out: values.out,
    force: values.force,
    jobs: whole('jobs', 1, MAX_JOBS),
    quiet: values.quiet,
    settings: {
      format: oneOf('format', values.format ?? (asksForChunks ? 'jsonl' : 'markdown'), FORMATS),
      output: resolveOutput(output),
      reading: {
        scope: values['whole-page'] ? 'page' : 'main',
        pages: values.pages,
        password: values.password ?? process.env.FEEDMARK_PASSWORD,
        text: { remove: readList(values.remove).map(pattern) },
      },
      maxTokens: whole('max-tokens', 1),
      chunking,
      tokenizer: oneOf('tokenizer', values.tokenizer ?? 'o200k_base', ENCODINGS),
      check: values.check,
      url,
      encoding,
      model:
        modelUrl && model ? { url: modelUrl, model, apiKey: process.env.FEEDMARK_API_KEY, timeoutSeconds } : undefined,
      keepDuplicates: values['keep-duplicates'],
      dropSimilar: values['drop-similar'],
      filters: {
        languages: values.language?.split(',').map(languageCode) ?? [],
        quality: values.quality,
        urls: readList(values['block-urls']),
        words: readList(values['block-words']),
      },
    },
  };
}

function planOf(inputs: string[], values: Partial<Record<keyof typeof OPTIONS, unknown>>): Plan | undefined {
  const given = inputs.filter((input) => /^https?:\/\//i.test(input));
  if (given.length === 0) {
    const option = (['site', 'thread', 'render', 'max-pages'] as const).find((name) => values[name]);
    if (option) throw new RangeError(`--${option} needs a web address, starting with http:// or https://.`);
    return undefined;
  }
  if (given.length < inputs.length) throw new RangeError('Give web addresses or files, not both.');
  if (values.url) throw new RangeError('--url is for a saved file, not for a web address.');
  if (values.site && values.thread) throw new RangeError('Give --site or --thread, not both.');
  const kind = values.site ? 'site' : values.thread ? 'thread' : 'list';
  if (kind !== 'list' && given.length > 1)
    throw new RangeError(`--${kind} is for one address, and there are ${given.length}.`);
  const addresses = given.map((input) => {
    const url = resolve(input);
    if (!url) throw new RangeError(`"${input}" is not a valid address.`);
    return url;
  });
  return newPlan(kind, addresses, values.render === true);
}

function oneOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (!choice) throw new RangeError(`--${name} is "${value}"; choose from ${choices.join(', ')}.`);
  return choice;
}

function pattern(source: string): RegExp {
  try {
    return new RegExp(source, source.includes('\\p{') ? 'u' : '');
  } catch (error) {
    throw new RangeError(`--remove has a bad pattern. ${(error as Error).message}.`);
  }
}

function languageCode(tag: string): string {
  const code = /^\s*([a-z]{2,3})(?:[-_]\w+)*\s*$/i.exec(tag)?.[1];
  if (!code) throw new RangeError(`--language has "${tag}"; give codes such as en,zh.`);
  return new Intl.Locale(code).language;
}
