// The script that a browser automation tool adds to a page.
import { capture } from './capture/index.ts';
import { convert } from './convert.ts';

Object.assign(globalThis, { FeedMark: { capture, convert } });
