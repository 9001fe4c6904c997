// Words that both name a part of the page and let a policy find it.
import type { Line } from '../locate/outline.ts';

export const CONTENTS_TITLE =
  /^(?:(?:table of )?contents|on this page|in this article|inhalt(?:sverzeichnis)?|(?:文章|本页)?目录)[^\w\u4e00-\u9fff]*$/i;

const FILING = /©|\(c\) ?\d{4}|copyright \d{4}|all rights reserved|版权所有|ICP[备证]|公网安备/i;
const LONGEST_FILING = 240;

export const isFilingNotice = ({ block }: Line): boolean =>
  block.kind === 'text' && block.size < LONGEST_FILING && FILING.test(block.text);
