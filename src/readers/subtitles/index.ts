import { decode, detectEncoding } from '../../text/decode.ts';
import { checkSize } from '../../text/limits.ts';
import { compressed } from '../finish.ts';
import type { Reader } from '../reader.ts';
import { ReadError } from '../report.ts';
import { parseCues } from './cues.ts';
import { transcript } from './transcript.ts';

export const readSubtitles: Reader = ({ bytes, url = '', encoding }, _host, options) => {
  checkSize(bytes.length);
  const readAs = encoding ?? detectEncoding(bytes);
  const source = decode(bytes, readAs);
  const cues = parseCues(source);
  if (cues.length === 0 && !/^\s*(?:WEBVTT|$)/.test(source)) throw new ReadError('damaged', 'SRT / WebVTT');
  const tree = { type: 'root' as const, children: transcript(cues) };
  return compressed({ tree, metadata: { title: '', url }, removed: [], warnings: [], encoding: readAs }, options);
};
