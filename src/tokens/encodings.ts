// Apart from the counter, so that a screen can list them without loading a tokenizer.
export const ENCODINGS = ['o200k_base', 'cl100k_base'] as const;
export type EncodingName = (typeof ENCODINGS)[number];
