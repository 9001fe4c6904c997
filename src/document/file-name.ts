/** With a number and an extension, this stays within the 255 bytes that file systems allow, even in Chinese. */
const LONGEST_STEM = 56;
const UNSAFE = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\s]+/gu;
/** Zero-width and direction marks, with which a name can pass for another. */
const INVISIBLE = /\p{Cf}/gu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

/** A title as a file name, without extension, that Windows, macOS and Linux all accept. */
export function fileStem(title: string): string {
  const cleaned = title
    .normalize()
    .replace(INVISIBLE, '')
    .replace(UNSAFE, ' ')
    .replace(/^[ .~]+/, '');
  const stem =
    Array.from(cleaned)
      .slice(0, LONGEST_STEM)
      .join('')
      .replace(/[ .]+$/, '') || 'page';
  return WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem;
}
