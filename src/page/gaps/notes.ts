// What the Markdown says where something is missing.
import { paragraph, text } from '../../document/build.ts';
import type { Content } from '../captured.ts';
import type { GapCode, Warning } from '../warnings.ts';

type Wording = (values: string[]) => string;

const NOTES: Record<GapCode, [english: Wording, chinese: Wording]> = {
  'partial-table': [
    ([shown, total]) => `${shown} of ${total} rows`,
    ([shown, total]) => `共 ${total} 行，此处只有 ${shown} 行`,
  ],
  'open-table': [([shown]) => `${shown} rows; the table has more`, ([shown]) => `此处只有 ${shown} 行，表格还有更多`],
  'partial-columns': [
    ([shown, total]) => `${shown} of ${total} columns`,
    ([shown, total]) => `共 ${total} 列，此处只有 ${shown} 列`,
  ],
  'partial-code': [
    ([first, last]) => `Only lines ${first} to ${last} were copied`,
    ([first, last]) => `只复制了第 ${first} 至 ${last} 行`,
  ],
  'partial-list': [
    ([shown, total]) => `${shown} of ${total} items`,
    ([shown, total]) => `共 ${total} 项，此处只有 ${shown} 项`,
  ],
  'earlier-content': [() => 'Earlier content was not copied', () => '之前的内容未复制'],
  'later-content': [() => 'More follows, which was not copied', () => '之后还有内容，未复制'],
  'missing-content': [() => 'Content is missing here', () => '此处缺少内容'],
  'endless-feed': [() => 'The feed goes on; the rest was not copied', () => '信息流还在继续，其余内容未复制'],
  'folded-content': [
    ([label]) => `Folded, and not copied${label && `: ${label}`}`,
    ([label]) => `折叠的内容未复制${label && `：${label}`}`,
  ],
  'folded-lines': [
    ([first, last]) => `Lines ${first} to ${last} are folded, and were not copied`,
    ([first, last]) => `第 ${first} 至 ${last} 行已折叠，未复制`,
  ],
  'other-slides': [() => 'The other slides were not copied', () => '其余幻灯片未复制'],
  'other-pages': [() => 'The other pages were not copied', () => '其余各页未复制'],
  canvas: [
    ([label]) => `A drawing that could not be read${label && `: ${label}`}`,
    ([label]) => `无法读取的图形${label && `：${label}`}`,
  ],
  captions: [() => 'The captions were not copied', () => '字幕未复制'],
  'unread-pdf': [([url]) => `PDF not copied: ${url} `, ([url]) => `未复制的 PDF：${url} `],
  'foreign-frame': [([url]) => `Frame not copied: ${url} `, ([url]) => `未复制的框架：${url} `],
};

export function noted(warnings: Warning[], isChinese: boolean): Content {
  const blocks = warnings.map(({ code, values }) => {
    const [english, chinese] = NOTES[code as GapCode];
    return paragraph([text(isChinese ? `（${chinese(values)}）` : `(${english(values)})`)]);
  });
  return { blocks, warnings, removed: [] };
}
