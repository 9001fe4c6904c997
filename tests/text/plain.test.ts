import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toMarkdown } from '../../src/document/to-markdown.ts';
import { readText } from '../../src/text/index.ts';

const read = (text: string) => toMarkdown(readText(text)).trimEnd();
const removed = (text: string) => readText(text).removed.map(({ reason, text }) => [reason, text]);
const headings = (text: string) => read(text).match(/^#+ .*/gm) ?? [];
const fixture = (name: string) => readFileSync(`fixtures/text/${name}`);

let paragraphs = 0;
/** Puts a new paragraph under each line. */
const sections = (...lines: string[]) =>
  lines
    .map((line) => `${line}\n\nThis is paragraph ${++paragraphs}, and it is long enough to be taken for prose.\n`)
    .join('\n');

test.each(['manual', 'rules-zh'])('reads %s.txt', (name) => {
  expect(toMarkdown(readText(fixture(`${name}.txt`)))).toBe(String(fixture(`${name}.expected.md`)));
});

describe('cleaning', () => {
  test('lists each removal with its reason and line', () => {
    expect(readText(fixture('manual.txt')).removed.map(({ reason, line }) => `${reason} ${line}`)).toEqual([
      ...['contents 3', 'header 37', 'header 39', 'hyphen 40', 'header 62', 'header 64', 'header 77'],
    ]);
  });

  test('removes the header and footer around each form feed, and joins the sentence', () => {
    const page = (number: number, text: string) =>
      `RFC 9999      Birds      April 2001\n\n${text}\n\nWaitz      Informational      [Page ${number}]\n`;
    const text = ['Avian Carriers\n\nCarriers offer a service with high delay and', 'low throughput.', 'It ends.'].map(
      (body, at) => page(at + 1, body),
    );
    expect(read(text.join('\f\n').replace(/^.*\n\n/, ''))).toBe(
      '# Avian Carriers\n\nCarriers offer a service with high delay and low throughput.\n\nIt ends.',
    );
  });

  test('removes bare page numbers that count up, but not a column of figures or years', () => {
    const pages = (first: number) => [0, 1, 2].map((at) => `${sections('')}\n${first + at}\n`).join('\n');
    expect(removed(pages(7)).map(([, text]) => text)).toEqual(['7', '8', '9']);
    expect(removed(pages(2021))).toEqual([]);
    expect(removed('Readings:\n\n1\n\n2\n\n3\n\n4')).toEqual([]);
  });

  test('keeps the chapter headings that open pages', () => {
    expect(headings([1, 2, 3, 4].map((number) => sections(`Chapter ${number}`)).join('\f'))).toHaveLength(4);
  });

  test('removes a contents page without page numbers, and learns the headings from it', () => {
    const text = `Contents\n\nGetting started\nWhat to do next\n\n${sections('Getting started', 'What to do next')}`;
    expect(removed(text)).toEqual([['contents', 'Contents\n\nGetting started\nWhat to do next']]);
    expect(headings(text)).toEqual(['# Getting started', '# What to do next']);
  });

  test('keeps a warning that two sections share, and equal lines', () => {
    const warning = 'Disconnect the power and wait five minutes before you open the housing, as it stays charged.';
    const text = `${sections('1. Model A')}\n${warning}\n\n${sections('2. Model B')}\n${warning}\n\n${warning}`;
    expect(read(text).split(warning)).toHaveLength(4);
  });

  test("removes and lists what the user's patterns match", () => {
    const text = 'The valve [sic] must be shut before the pump is\nDRAFT 12\nopened for any kind of work.\n\n- 2 -\n';
    const document = readText(text, { remove: [/^draft \d+$/i, / \[sic\]/] });
    expect(toMarkdown(document)).toBe('The valve must be shut before the pump is opened for any kind of work.\n');
    expect(document.removed.map(({ line, text }) => `${line}:${text}`)).toEqual(['1: [sic]', '2:DRAFT 12', '5:- 2 -']);
  });

  test('removes contents that have no caption, whose entries wrap, or that stand under a caption of their own', () => {
    const long = '1.2. What should I do if the pump, once primed, still runs dry after\nten minutes?';
    const contents = `* 1. Install\n\n  * 1.1. wiring\n\n  * ${long}\n\nAnnexes\n^^^^^^^\n\n* 1. Parts`;
    const body = sections('1. Install\n**********', '1.1. wiring', long, '1. Parts\n********');
    const text = `Pump\n****\n\n${contents}\n\n${body}`;
    expect(removed(text)).toEqual([['contents', contents]]);
    expect(headings(text)).toEqual([
      '# Pump',
      '## 1. Install',
      '### 1.1. wiring',
      `### ${long.replace('\n', ' ')}`,
      '## 1. Parts',
    ]);
  });

  test('matches contents to chapters that are numbered in another way', () => {
    const text = `目录\n\n1. 起点\n    1.1. control\nA. 高级\n\n${sections('第 1 章 起点', '1.1. control', '附录 A. 高级')}`;
    expect(headings(text)).toEqual(['# 第 1 章 起点', '## 1.1. control', '# 附录 A. 高级']);
  });

  test.each([
    [
      'steps that two sections share',
      `${sections('Pump A')}\n1. Open it\n2. Clean it\n\n${sections('Pump B')}\n1. Open it\n2. Clean it\n\nDone.`,
    ],
    [
      'sections that two parts share',
      sections('Part I', '1.1 Scope', '1.2 Terms', 'Part II', '1.1 Scope', '1.2 Terms'),
    ],
    [
      'the empty lines of a numbered listing',
      `${sections('')}\n1 a = 1\n2 b = 2\n3 c = 3\n4\n5 d\n\n${sections('')}\n4 e\n5\n\n${sections('')}\n5 f\n6`,
    ],
  ])('removes nothing of %s', (_, text) => {
    expect(removed(text)).toEqual([]);
  });

  test('keeps a heading that the next pages repeat as their header', () => {
    const text = ['1.1 Scope', '1.2 Terms', '1.2 Terms', '1.2 Terms'].map((line) => sections(line)).join('\f');
    expect([headings(text), removed(text).length]).toEqual([['# 1.1 Scope', '# 1.2 Terms'], 2]);
  });

  test('takes an evenly spaced line for a header only if it falls inside a sentence', () => {
    const filler = (page: number) => Array.from({ length: 12 }, (_, at) => `Step ${page}-${at} is done.`).join('\n');
    const text = (before: string, after: string) =>
      [1, 2, 3].map((page) => `${filler(page)}\n${before}\n\nHigh voltage inside\n\n${after}`).join('\n');
    expect(removed(text('The cover comes off.', 'Lift it.'))).toEqual([]);
    expect(removed(text('The cover comes off once all four of its', 'bolts are out.'))).toContainEqual([
      'header',
      'High voltage inside',
    ]);
  });

  test('keeps a price list with leaders, and the contents of a box', () => {
    expect(removed('Tea ........ 3\nCoffee ..... 4\nCake ....... 5')).toEqual([]);
    expect(removed('Contents\n\n- 2 bolts\n- 1 key\n- 4 washers')).toEqual([]);
  });
});

describe('headings', () => {
  test.each([
    [
      ['1 Scope', '1.1 Terms', '1.1.1 Units', '2 Method'],
      [1, 2, 3, 1],
    ],
    [
      ['1. Scope', '2. Method', '3. Results'],
      [1, 1, 1],
    ],
    [
      ['Part I', 'Chapter 1: Rain', 'CHAPTER TWO', 'Part II'],
      [1, 2, 2, 1],
    ],
    [
      ['第一章 总则', '第一节 范围', '第二章 附则'],
      [1, 2, 1],
    ],
    [
      ['一、背景', '（一）现状', '（二）问题', '二、目标'],
      [1, 2, 2, 1],
    ],
    [
      ['第1章 概述', '1.1背景', '1.2 目标', '第2章 方法'],
      [1, 2, 2, 1],
    ],
    [
      ['Usage\n=====', 'Flags\n-----', 'Bugs\n===='],
      [1, 2, 1],
    ],
    [
      ['Abstract', '1 Introduction', '2 Method', 'References'],
      [1, 1, 1, 1],
    ],
    [
      ['1.1 货物到达以后，先核对单据', '1.2 顺序：先进先出', '1.3 dpkg'],
      [1, 1, 1],
    ],
    [
      ['一、加强领导，落实责任', '（一）先查，后改', '（二）问题', '二、目标'],
      [1, 2, 2, 1],
    ],
    [
      ['pump (2.1-1) stable; urgency=low', 'pump (1:2.0) stable; urgency=high'],
      [1, 1],
    ],
    [
      ['Version 2.1 (3 May 2024)', 'v2.0.1', '1.9.0 - 2023-01-05', 'Changes in 1.8 [April 1, 1995]'],
      [1, 1, 1, 1],
    ],
  ])('nests %j', (lines, depths) => {
    expect(headings(sections(...lines))).toEqual(
      lines.map((line, at) => `${'#'.repeat(depths[at])} ${line.split('\n')[0]}`),
    );
  });

  test.each([
    '2024.03.18',
    '2024.03.18 Release Notes',
    '18.03.2024 Meeting',
    '24.3.18 Meeting',
    '3.5 Million People Came',
    '1.5 亿人参加',
    '1.3 This step is needed because the valve may stick.',
    'Chapter 3 explains the rest',
    '第三章介绍了方法',
    '一、各单位应当按时报送材料，不得拖延。',
    'IMPORTANT NOTICE',
  ])('takes no heading from %j', (line) => {
    expect(headings(sections('1.1 Scope', '1.2 Terms', line))).toEqual(['# 1.1 Scope', '# 1.2 Terms']);
  });

  test("leaves numbered steps to the file's dominant style", () => {
    expect(headings(sections('Usage\n=====', '1. Open It', '2. Close It', 'Bugs\n===='))).toEqual([
      '# Usage',
      '# Bugs',
    ]);
    expect(headings('1. Apples\n\n2. Pears\n\n3. Plums\n\nThat is all.')).toEqual([]);
  });
});

describe('blocks', () => {
  const WRAPPED =
    'The text of this file is wrapped at a width that is much the\nsame in all of its paragraphs, as the text of any manual is, and\nso a short line was broken on purpose:';
  test.each([
    ['dh_testdir\ndh_auto_clean', true],
    ['Package: foo\nDepends: bar', true],
    ['Mill Lane 14\nLeeds', false],
    ['   Run "grep --color -r pump ." in the folder to find all of the\n   places, then "ls -l" to see them.', false],
  ])('in wrapped text, takes %j for code: %s', (lines, isCode) => {
    expect(read(`${WRAPPED}\n\n${lines}`).includes('```')).toBe(isCode);
  });

  test.each([
    [
      'wrapped Chinese',
      '这一段文字在排版时被硬性\n折行，读取时应当合并，而\n且不加空格。',
      '这一段文字在排版时被硬性折行，读取时应当合并，而且不加空格。',
    ],
    ['a paragraph on each line', '他来了。\n她走了。', '他来了。\n\n她走了。'],
    [
      'double-spaced OCR',
      'The scanner put a blank line after each of\n\nthe lines of this page.',
      'The scanner put a blank line after each of the lines of this page.',
    ],
    [
      'a log',
      '10:00:01 server started on the usual port\n10:00:02 client connected',
      '10:00:01 server started on the usual port  \n10:00:02 client connected',
    ],
    ['bullets', '• one\n• two\n    ◦ inner', '- one\n- two\n  - inner'],
    ['a gap in the numbers', '1) one\n2) two\n5) five', '1. one\n2. two\n\n5) five'],
    ['lettered items', '(a) first\n(b) second', '- (a) first\n- (b) second'],
    [
      'a wrapped number',
      'The conditions that may be added are all listed in section\n7. They apply to every copy of the work that you convey.',
      'The conditions that may be added are all listed in section 7. They apply to every copy of the work that you convey.',
    ],
    [
      'tabs with an empty cell',
      'Name\tAge\tCity\nAnn\t\tRome\nBo\t7\t',
      '|Name|Age|City|\n|-|-|-|\n|Ann||Rome|\n|Bo|7||',
    ],
    [
      'aligned Chinese',
      '姓名    部门    工号\n张三    研发部  1001\n欧阳娜  市场    1002',
      '|姓名|部门|工号|\n|-|-|-|\n|张三|研发部|1001|\n|欧阳娜|市场|1002|',
    ],
    ['tabs with an empty first cell', '-----\nA\tB\tC\n\t2\n\t\tx', '|A|B|C|\n|-|-|-|\n||2||\n|||x|'],
    ['a ruled table', 'Item   Qty\n-----  ---\nBolt   4', '|Item|Qty|\n|-|-|\n|Bolt|4|'],
    ['a boxed table', '+----+----+\n| id | ok |\n+----+----+\n| 1  | no |\n+----+----+', '|id|ok|\n|-|-|\n|1|no|'],
    [
      'aligned code',
      'Set:\n\n    width  = 1\n    height = 2\n    depth  = 3',
      'Set:\n\n```\nwidth  = 1\nheight = 2\ndepth  = 3\n```',
    ],
    ['tabbed code', 'Run:\n\tif x:\n\t\ty()', 'Run:\n\n```\nif x:\n\ty()\n```'],
    [
      'indented prose',
      '    这是首行缩进的一段话。\n\n    It is an indented paragraph, not code.',
      '这是首行缩进的一段话。\n\nIt is an indented paragraph, not code.',
    ],
    ['a quoted mail', 'Ann wrote:\n> Is it on?\n>> Yes.', 'Ann wrote:\n\n> Is it on?\n>\n> > Yes.'],
    [
      'a wrapped Chinese item',
      '1、合并断行，其中中文不加\n空格；\n2、识别标题。',
      '1. 合并断行，其中中文不加空格；\n2. 识别标题。',
    ],
    ['a title over a byline', '《山海行》\n作者：某人\n\n天亮了。', '# 《山海行》\n\n作者：某人\n\n天亮了。'],
    [
      'broken words',
      'It was set in the pre-\nvious plan by a third-\nparty firm.',
      'It was set in the previous plan by a third-party firm.',
    ],
    [
      'cells that wrap in any column, or hold a bar',
      '+--------------+\n|part  |use    |\n|------+-------|\n|long  |holds  |\n|bolt  |the lid|\n|------+-------|\n|      |a | b  |\n|pipe  |joins  |\n|------+-------|\n|nut   |none   |\n+--------------+',
      '|part|use|\n|-|-|\n|long bolt|holds the lid|\n|pipe|a \\| b joins|\n|nut|none|',
    ],
    [
      'rows above a ruled total',
      'Item   Qty\n-----  ---\nBolt   4\nNut    2\n-----  ---\nTotal  6',
      '|Item|Qty|\n|-|-|\n|Bolt|4|\n|Nut|2|\n|Total|6|',
    ],
    [
      'a session whose output has columns',
      '$ wc a b\n 1   2   a\n 3   4   b',
      '```\n$ wc a b\n 1   2   a\n 3   4   b\n```',
    ],
    ['a price', '$ 20 is the fee.', '$ 20 is the fee.'],
    ['a frame', '**************\n* Mind this. *\n**************', 'Mind this.'],
  ])('reads %s', (_, text, markdown) => {
    expect(read(text)).toBe(markdown);
  });
});
