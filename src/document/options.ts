export const CHOICES = {
  mode: ['conservative', 'aggressive'],
  doubtful: ['keep', 'drop'],
  links: ['first', 'all', 'none'],
  images: ['figures', 'url', 'alt', 'none'],
  tables: ['auto', 'pipe', 'list', 'html'],
} as const;

type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];
export type Mode = Choice<'mode'>;

/** How a document is written. A mode is a preset; each option can be set alone. */
export interface OutputOptions {
  mode?: Mode | undefined;
  doubtful?: Choice<'doubtful'> | undefined;
  links?: Choice<'links'> | undefined;
  images?: Choice<'images'> | undefined;
  tables?: Choice<'tables'> | undefined;
  /** Writes the metadata as YAML front matter. */
  frontMatter?: boolean | undefined;
}

export type OutputSettings = { [Name in keyof OutputOptions]-?: NonNullable<OutputOptions[Name]> };

const PRESETS: Record<Mode, OutputSettings> = {
  conservative: {
    mode: 'conservative',
    doubtful: 'keep',
    links: 'first',
    images: 'figures',
    tables: 'auto',
    frontMatter: false,
  },
  aggressive: {
    mode: 'aggressive',
    doubtful: 'drop',
    links: 'none',
    images: 'alt',
    tables: 'pipe',
    frontMatter: false,
  },
};

export function resolveOutput(options: OutputOptions = {}): OutputSettings {
  for (const [name, allowed] of Object.entries<readonly string[]>(CHOICES)) {
    const value = options[name as keyof typeof CHOICES];
    if (value !== undefined && !allowed.includes(value)) {
      throw new RangeError(`Option "${name}" is ${JSON.stringify(value)}; choose from ${allowed.join(', ')}.`);
    }
  }
  const preset = PRESETS[options.mode ?? 'conservative'];
  return {
    mode: preset.mode,
    doubtful: options.doubtful ?? preset.doubtful,
    links: options.links ?? preset.links,
    images: options.images ?? preset.images,
    tables: options.tables ?? preset.tables,
    frontMatter: options.frontMatter ?? preset.frontMatter,
  };
}
