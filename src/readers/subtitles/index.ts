import { decode } from '../../text/decode.ts';
import { checkSize } from '../../text/limits.ts';
import { compressed } from '../finish.ts';
import { charsetOf } from '../kinds.ts';
import type { Reader } from '../reader.ts';
import { ReadError } from '../report.ts';
import { parseCues } from './cues.ts';
import { transcript } from './transcript.ts';

export const readSubtitles: Reader = ({ bytes, type, url = '', encoding }, _host, options) => {
  checkSize(bytes.length);
  const { text: source, ...readAs } = decode(bytes, { encoding, declared: charsetOf(type) });
  const cues = parseCues(source);
  if (cues.length === 0 && !/^\s*(?:WEBVTT|$)/.test(source)) throw new ReadError('damaged', 'SRT / WebVTT');
  const tree = { type: 'root' as const, children: transcript(cues) };
  return compressed({ tree, metadata: { title: '', url }, removed: [], warnings: [], ...readAs }, options);
};
