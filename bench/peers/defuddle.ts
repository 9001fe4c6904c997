import Defuddle from 'defuddle/full';

export const convert = (): string => new Defuddle(document, { markdown: true, url: location.href }).parse().content;
