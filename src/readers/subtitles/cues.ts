// SRT and WebVTT differ only in details, so one parser takes both.

export interface Cue {
  /** In seconds. */
  start: number;
  end: number;
  /** With its tags and line breaks. */
  text: string;
}

const TIME = String.raw`(?:\d+:)?\d{1,2}:\d{1,2}(?:[.,]\d+)?`;
const TIMING = new RegExp(String.raw`^\s*(${TIME})\s*-->\s*(${TIME})`);
const NOT_A_CUE = /^(?:NOTE|STYLE|REGION)(?:\s|$)/;

const secondsOf = (time: string): number =>
  time.split(':').reduce((sum, part) => sum * 60 + Number(part.replace(',', '.')), 0);

/** In order of time. An empty line does not end a cue, since edited files have them anywhere. */
export function parseCues(source: string): Cue[] {
  const isVtt = /^\s*WEBVTT/.test(source);
  const lines = source.split(/\r*\n|\r/);
  const cues: Cue[] = [];
  let cue: Cue | undefined;
  for (const [index, line] of lines.entries()) {
    const timing = TIMING.exec(line);
    const opensBlock = !lines[index - 1]?.trim();
    if (timing) {
      cue = { start: secondsOf(timing[1] as string), end: secondsOf(timing[2] as string), text: '' };
      cues.push(cue);
    } else if (isVtt && opensBlock && NOT_A_CUE.test(line)) cue = undefined;
    else if (cue && line.trim()) {
      const isNumber = /^\s*\d+\s*$/.test(line);
      const next = lines[index + 1]?.trim() || (isNumber && !isVtt && cue.text ? lines[index + 2] : '') || '';
      const isId = TIMING.test(next) && (isNumber || (isVtt && opensBlock));
      if (!isId) cue.text += `${cue.text && '\n'}${line}`;
    }
  }
  return cues.sort((a, b) => a.start - b.start);
}
