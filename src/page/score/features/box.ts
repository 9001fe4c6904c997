// What a box around a line holds, and what the whole page is like.
import type { Box } from '../../locate/boxes.ts';
import { holds } from '../../locate/outline.ts';
import { amount, type Features, offset, percent, TOP } from './scale.ts';
import { boxShapeOf, type Survey } from './survey.ts';

export const BOX: Features<Box, Survey> = {
  words: ({ words }) => amount(words),
  shareOfProse: ({ prose }, { root }) => percent(prose, root.prose),
  linked: ({ linkWords, words }) => percent(linkWords, words),
  prose: ({ prose, words }) => percent(prose, words),
  repeated: ({ echoes, words }) => percent(echoes, words),
  lines: ({ start, end }) => amount(end - start),
  wordsPerLine: ({ words, start, end }) => words / (end - start),
  images: ({ images, start, end }) => percent(images, end - start),
  headings: ({ headings, start, end }) => percent(headings, end - start),
  prices: ({ prices, start, end }) => percent(prices, end - start),
  twins: (box, survey) => Math.min(boxShapeOf(box, survey).twins, 16),
  density: ({ density }, { core }) => percent(density, core.density),
  holdsTitle: (box, { titleLine }) => Number(titleLine !== undefined && holds(box, titleLine)),
};

/** Coarse, so that the trees learn kinds of page and not single pages. */
export const PAGE: Features<Survey, undefined> = {
  prose: ({ root }) => amount(root.prose) / 2,
  prices: ({ root }) => amount(root.prices) / 4,
  coreProse: ({ core }) => amount(core.prose) / 2,
  coreShare: ({ core, root }) => percent(core.prose, root.prose) / 4,
  coreDensity: ({ core, root }) => percent(core.density, root.prose) / 4,
  corePurity: ({ core }) => percent(core.prose, core.words) / 4,
  coreIsRecord: (survey) => Number(boxShapeOf(survey.core, survey).record > 0),
  coreFromTitle: ({ core, titleLine }) => (titleLine ? offset(core.start - titleLine.index) / 2 : TOP),
  proseInMain: ({ proseIn, root }) => percent(proseIn.main, root.prose) / 8,
  proseInArticle: ({ proseIn, root }) => percent(proseIn.article, root.prose) / 8,
  proseInRecords: ({ proseIn, root }) => percent(proseIn.record, root.prose) / 8,
  proseInComments: ({ proseIn, root }) => percent(proseIn.comments, root.prose) / 8,
  proseInPosts: ({ proseIn, root }) => percent(proseIn.post, root.prose) / 8,
  isArticle: ({ claims }) => claims.article,
  isProduct: ({ claims }) => claims.product,
  isDiscussion: ({ claims }) => claims.discussion,
  isShop: ({ claims }) => claims.shop,
  addressSteps: ({ claims }) => claims.steps,
  addressSlug: ({ claims }) => amount(claims.slug) / 4,
};
