import { type ClipWarning, isCutShort } from '../clip.ts';
import { describeWarning, t } from '../i18n.ts';
import { originPattern } from '../tab/access.ts';
import { Button, Notice } from './controls.tsx';

interface Props {
  warnings: ClipWarning[];
  onWholePage(): void;
  /** Collects for longer. */
  onMore?: (() => void) | undefined;
  /** Asks for the site of a frame, by its match pattern. */
  onAllow?: ((origin: string) => void) | undefined;
}

export function Warnings({ warnings, onWholePage, onMore, onAllow }: Props) {
  if (warnings.length === 0) return null;
  function remedyFor(warning: ClipWarning): [label: string, run: () => void] | undefined {
    if (warning.code === 'thin') return [t('copyWholePage'), onWholePage];
    if (onMore && warning === warnings.find(isCutShort)) return [t('collectMore'), onMore];
    const origin = warning.code === 'foreign-frame' && originPattern(warning.values[0]);
    return origin && onAllow ? [t('allowFrame'), () => onAllow(origin)] : undefined;
  }
  return (
    <div class="warnings stack small">
      {warnings.map((warning) => {
        const [label, run] = remedyFor(warning) ?? [];
        const action = run && (
          <Button look="link" onClick={run}>
            {label}
          </Button>
        );
        return (
          <Notice key={describeWarning(warning)} tone="warn" action={action}>
            {describeWarning(warning)}
          </Notice>
        );
      })}
    </div>
  );
}
