import { Mark } from '../../locate/landmarks.ts';
import { type Line, wordsIn } from '../../locate/outline.ts';
import type { ThreadLines } from '../../locate/threads.ts';
import { Part } from '../../thread/post.ts';
import {
  atLeastDoubt,
  atMostDoubt,
  type Claim,
  drop,
  isKept,
  keep,
  type Policy,
  type Scored,
  verdictOn,
} from '../policy.ts';
import type { Decision } from '../verdict.ts';

/**
 * A thread stays or goes whole: every post, however terse, with its author, and without the site's buttons and signatures.
 * A long quotation of an earlier post is doubted, and so is what stands around a thread that is the page.
 */
export const posts: Policy = (scored) => {
  const own = ownThreads(scored);
  const claims = scored.threads.flatMap((thread) => {
    const withPart = (...parts: number[]) => thread.lines.filter(({ part }) => parts.includes(part));
    const [bodies, said] = [withPart(Part.body), withPart(Part.head, Part.body)];
    const decision = own.has(thread) || thread.kind === 'chat' ? 'keep' : decideThread(bodies, scored);
    if (decision === 'drop') return drop(thread.lines, 'comments');
    const chrome = drop(withPart(Part.chrome), 'controls');
    if (decision === 'doubt') return [chrome, atMostDoubt(thread.lines, 'comments'), atLeastDoubt(said)];
    return [chrome, atMostDoubt(bodies.filter(isRequoted), 'comments'), keep(said)];
  });
  return own.size > 0 ? [...claims, ...lowerAround(scored)] : claims;
};

const LONGEST_REQUOTE = 20;
const isRequoted = ({ zone, echoes }: Line): boolean => (zone & Mark.quote) !== 0 && echoes > LONGEST_REQUOTE;

/** With more prose than this outside its comments, the page is an article. */
const LONGEST_OPENING = 60;
const MARGIN = Mark.aside | Mark.contentinfo | Mark.related;

/** The threads of a page that calls itself a discussion, or that has little else. A product's reviews are not its page. */
function ownThreads(scored: Scored): Set<ThreadLines> {
  const { claims, lines, threads } = scored;
  const central = threads.filter((thread) => thread.lines.some(({ zone }) => !(zone & MARGIN)));
  if (central.length === 0 || claims.discussion) return new Set(central);
  const opening = wordsIn(lines.filter((line) => !line.thread && line.prose > 0 && isKept(line, scored)));
  return new Set(central.filter(({ words }) => !claims.product && opening < Math.min(LONGEST_OPENING, words)));
}

/** The model sees a long post as text and a terse one as noise, so this share of a thread speaks for all of it. */
const ENOUGH = 0.3;

function decideThread(bodies: Line[], scored: Scored): Decision {
  const isOften = (test: (decision: Decision) => boolean) =>
    wordsIn(bodies.filter((line) => test(verdictOn(line, scored).decision))) > ENOUGH * wordsIn(bodies);
  return isOften((decision) => decision === 'keep')
    ? 'keep'
    : isOften((decision) => decision !== 'drop')
      ? 'doubt'
      : 'drop';
}

const SURE = 0.85;
const FAINT = 0.25;

/** Lowers the lines before the title and after the last post. A sure one may be a post that was not recognised. */
function lowerAround(scored: Scored): Claim[] {
  const { lines, titleLine } = scored;
  const [first, last] = [lines.findIndex(({ thread }) => thread), lines.findLastIndex(({ thread }) => thread)];
  const around = [...lines.slice(0, Math.min(titleLine?.index ?? 0, first)), ...lines.slice(last + 1)];
  return around.flatMap((line) => {
    const { decision, score, reason = 'outside' } = verdictOn(line, scored);
    if (decision === 'drop' || score >= SURE) return [];
    return (decision === 'doubt' && score < FAINT ? drop : atMostDoubt)([line], reason);
  });
}
