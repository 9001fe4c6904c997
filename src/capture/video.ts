// A video's transcript, from the cues of its own caption track.
import { paragraph, text } from '../document/build.ts';
import { contentOf, place } from '../page/captured.ts';
import { captionTracks } from '../page/gaps/embeds.ts';
import type { Gap } from '../page/gaps/gap.ts';
import { transcript } from '../readers/subtitles/transcript.ts';
import type { Task } from './task.ts';

const LOAD_MS = 5000;

/** The one that is on, else the page's default, else one in the page's language. */
function chooseTrack(video: HTMLMediaElement): TextTrack | undefined {
  const language = video.ownerDocument.documentElement.lang.slice(0, 2).toLowerCase();
  const rank = (track: TextTrack) =>
    [
      track.mode === 'showing',
      track.mode === 'hidden',
      video.querySelector<HTMLTrackElement>('track[default]')?.track === track,
      track.language.toLowerCase().startsWith(language),
      true,
    ].indexOf(true);
  return captionTracks(video).sort((a, b) => rank(a) - rank(b))[0];
}

export async function collectTranscript({ element }: Gap, { run, captured, isChinese }: Task): Promise<void> {
  const video = element.dom as HTMLMediaElement;
  const track = chooseTrack(video);
  if (!track) return;
  const source = Array.from(video.querySelectorAll('track')).find((each) => each.track === track);
  const { mode } = track;
  try {
    // The browser loads no cues for a track that is off. A hidden one draws nothing.
    if (mode === 'disabled') track.mode = 'hidden';
    const isSettled = () => !source?.src || source.readyState >= source.LOADED;
    if (!isSettled() && !(await run.until(isSettled, LOAD_MS))) return;
    const cues = Array.from(track.cues ?? [], (cue) => ({
      start: cue.startTime,
      end: cue.endTime,
      text: (cue as VTTCue).text ?? '',
    }));
    const blocks = transcript(cues);
    if (blocks.length === 0) return;
    // A player that streams its captions holds only those of what it has fetched.
    const end = Math.ceil((cues.at(-1)?.end ?? 0) / 60);
    const isPartial = !source?.src && video.duration > 60 * (end + 1);
    const label = isChinese
      ? `文字稿${isPartial ? '（仅已加载的部分）' : ''}：`
      : `Transcript${isPartial ? ', as far as it has loaded' : ''}:`;
    place(captured, video, 'after', contentOf([paragraph([text(label)]), ...blocks]));
    captured.closed.add(video);
  } finally {
    if (mode === 'disabled') track.mode = mode;
  }
}
