// The only code that overrules the model.
import { Mark, NOISE } from '../locate/landmarks.ts';
import { holds, type Line, linksAway } from '../locate/outline.ts';
import type { Claim, Scored } from './policy.ts';
import type { Decision, Verdict } from './verdict.ts';

const RANK: Record<Decision, number> = { drop: 0, doubt: 1, keep: 2 };
const BY_RANK: Decision[] = ['drop', 'doubt', 'keep'];

/** A verdict for each line. Where claims disagree, the earlier policy wins. Headings then follow their sections. */
export function resolve(scored: Scored, policies: { name: string; claims: Claim[] }[]): Verdict[] {
  const verdicts: Verdict[] = [...scored.verdicts];
  const floors = new Uint8Array(verdicts.length);
  const ceilings = new Uint8Array(verdicts.length).fill(RANK.keep);

  function apply(cause: string, claim: Claim): void {
    for (const { index } of claim.lines) {
      const [floor, ceiling] = [floors[index] as number, ceilings[index] as number];
      const { decision, score, reason = 'outside' } = verdicts[index] as Verdict;
      if ('atLeast' in claim) {
        const rank = Math.min(RANK[claim.atLeast], ceiling);
        floors[index] = Math.max(floor, rank);
        if (rank <= RANK[decision]) continue;
        verdicts[index] = { decision: BY_RANK[rank] as Decision, score, cause, ...(rank < RANK.keep && { reason }) };
      } else {
        const rank = Math.max(RANK[claim.atMost], floor);
        if (rank >= ceiling) continue;
        ceilings[index] = rank;
        // A policy that agrees with the model still knows the reason better.
        const lowered = BY_RANK[Math.min(rank, RANK[decision])] as Decision;
        verdicts[index] = { decision: lowered, score, cause, reason: claim.reason };
      }
    }
  }

  for (const { name, claims } of policies) for (const claim of claims) apply(name, claim);
  // Backwards, so that a heading also follows the subheading under it.
  for (const heading of scored.lines.filter(({ level, words }) => level > 0 && words > 0).reverse()) {
    const claim = followSection(heading, scored, verdicts);
    if (claim) apply('section', claim);
  }
  return verdicts;
}

/** A picture or a row of links may stand between a heading and its text. */
const REACH = 3;
const LONGEST_LABEL = 6;

/** A heading stays if the start of its section does, and goes if all of it does. */
function followSection(heading: Line, { lines, structure, titleLine }: Scored, verdicts: Verdict[]): Claim | undefined {
  const { index, level, zone } = heading;
  const isUnder = (line: Line | undefined): line is Line =>
    line !== undefined &&
    line !== titleLine &&
    (line.level ? line.level > level && holds(heading.group, line) : structure.lines[line.index]?.heading === index);
  const rankOf = (line: Line) => RANK[(verdicts[line.index] as Verdict).decision];

  const section: Line[] = [];
  for (let line = lines[index + 1]; isUnder(line); line = line.level ? undefined : lines[line.index + 1])
    section.push(line);
  const [first] = section;
  if (!first) return undefined;
  const isSetAside = (line: Line) => zone & ~line.zone & (NOISE | Mark.aside);
  const opening = section.slice(0, REACH).filter((line) => line.words > 0 && !isSetAside(line));
  const best = Math.max(RANK.drop, ...opening.map(rankOf));
  if (best > rankOf(heading)) return { lines: [heading], atLeast: best === RANK.keep ? 'keep' : 'doubt' };
  // A long heading says something alone, and so does an entry of a listing.
  if (heading.words > LONGEST_LABEL || linksAway(heading)) return undefined;
  if (section.some((line) => rankOf(line) >= rankOf(heading))) return undefined;
  const atMost = rankOf(heading) === RANK.keep ? 'doubt' : 'drop';
  return { lines: [heading], atMost, reason: verdicts[first.index]?.reason ?? 'outside' };
}
