// From probabilities to verdicts: thresholds, policies, and one resolver.
import type { Location } from '../locate/index.ts';
import type { Page } from '../snapshot/nodes.ts';
import type { Structure } from './features/structure.ts';
import { placeUnkept } from './placement.ts';
import { cards, goods } from './policies/cards.ts';
import { faintDoubts, siteChrome } from './policies/chrome.ts';
import { contents } from './policies/contents.ts';
import { declared } from './policies/declared.ts';
import { dialogs } from './policies/dialogs.ts';
import { fallback, isUnsure } from './policies/fallback.ts';
import { constructs, figures, gaps, lists } from './policies/in-text.ts';
import { lonePosts } from './policies/lone-posts.ts';
import { nextArticles } from './policies/next-articles.ts';
import { notices } from './policies/notices.ts';
import { posts } from './policies/posts.ts';
import { sources } from './policies/sources.ts';
import { leadIn, title } from './policies/title.ts';
import type { Policy, Scored } from './policy.ts';
import { reasonsOf } from './reasons.ts';
import { resolve } from './resolve.ts';
import { decideAll } from './thresholds.ts';
import type { Verdict } from './verdict.ts';

/** By rank. The user's rules and hidden text come before them all, and the model after. */
export const POLICIES: Record<string, Policy> = {
  // What the page itself says is its content
  title,
  declared,
  // Known noise
  dialogs,
  notices,
  contents,
  nextArticles,
  // Structure
  posts,
  lonePosts,
  siteChrome,
  leadIn,
  constructs,
  lists,
  sources,
  cards,
  goods,
  figures,
  gaps,
  fallback,
  faintDoubts,
};

/** `scores` and `verdicts` are by line. */
export function judge(page: Page, location: Location, structure: Structure, scores: Float32Array) {
  const { decisions, confidence } = decideAll(location.lines, scores);
  const unkept = placeUnkept(location, decisions);
  const reasons = reasonsOf(location, unkept, decisions);
  const verdicts = decisions.map((decision, index): Verdict => {
    const reason = reasons[index];
    return { decision, score: scores[index] as number, cause: 'model', ...(reason && { reason }) };
  });
  const scored: Scored = { ...location, page, structure, verdicts, confidence, unkept };
  const claims = Object.entries(POLICIES).map(([name, policy]) => ({ name, claims: policy(scored) }));
  return { verdicts: resolve(scored, claims), isUnsure: isUnsure(scored) };
}
