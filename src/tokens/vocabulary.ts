/** Takes bytes as one character each. Tokens that merge sooner rank lower; -1 stands for no token. */
export type RankOf = (bytes: string) => number;

const SPACE = 32;
/** Over twice the largest vocabulary, so that probes stay short. */
const SLOT_BITS = 19;
const LAST_SLOT = 2 ** SLOT_BITS - 1;

function slotOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
  return hash >>> (32 - SLOT_BITS);
}

/**
 * Indexes js-tiktoken's list of tokens where it lies: `! 0 `, then each token in base64, in order of rank.
 * Decoding 200,000 tokens into a map would be most of the wait for the first count.
 */
export function indexVocabulary(listing: string): RankOf {
  const tokens = `${listing.slice('! 0 '.length)} `;
  // Where a token starts in the list orders it just as its rank does.
  const starts = new Int32Array(LAST_SLOT + 1).fill(-1);
  for (let start = 0, end = 0; start < tokens.length; start = end + 1) {
    end = tokens.indexOf(' ', start);
    let slot = slotOf(tokens, start, end);
    while (starts[slot] !== -1) slot = (slot + 1) & LAST_SLOT;
    starts[slot] = start;
  }
  return (bytes) => {
    const token = btoa(bytes);
    for (let slot = slotOf(token, 0, token.length); ; slot = (slot + 1) & LAST_SLOT) {
      const start = starts[slot] as number;
      if (start === -1 || (tokens.charCodeAt(start + token.length) === SPACE && tokens.startsWith(token, start)))
        return start;
    }
  };
}
