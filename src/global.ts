import { convert } from './convert.ts';

Object.assign(globalThis, { FeedMark: { convert } });
