// Reads labelled pages in WCXB's layout: html/ID.html.gz and ground-truth/ID.json.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** What a corpus says of a page. */
export interface Truth {
  /** The folder's name and the page's, as in `wcxb/0010`. */
  name: string;
  corpus: string;
  type: string;
  url: string;
  /** Absent where a corpus has only snippets. */
  mainText: string | undefined;
  mustKeep: string[];
  mustDrop: string[];
}

export interface LabelledPage extends Truth {
  html(): Buffer;
}

interface TruthFile {
  url?: string;
  _internal?: { page_type?: string | { primary: string } };
  ground_truth: { main_content?: string | null; with?: string[]; without?: string[] };
}

export function readCorpus(folder: string): LabelledPage[] {
  const corpus = basename(folder);
  return readdirSync(join(folder, 'ground-truth'))
    .sort()
    .map((file) => {
      const id = basename(file, '.json');
      const record: TruthFile = JSON.parse(readFileSync(join(folder, 'ground-truth', file), 'utf8'));
      const { url = '', ground_truth: truth } = record;
      const type = record._internal?.page_type ?? 'article';
      return {
        name: `${corpus}/${id}`,
        corpus,
        type: typeof type === 'string' ? type : type.primary,
        url: /^https?:/.test(url) ? url : 'https://example.test/',
        mainText: truth.main_content === null ? '' : truth.main_content,
        mustKeep: truth.with ?? [],
        mustDrop: truth.without ?? [],
        html: () => gunzipSync(readFileSync(join(folder, 'html', `${id}.html.gz`))),
      };
    });
}
