/** Where a block goes. */
export const Place = {
  out: 0,
  main: 1,
  doubtful: 2,
  reference: 3,
  ruledOut: 4,
  outsideRoot: 5,
  copy: 6,
  preview: 7,
} as const;

export const isWritten = (place: number | undefined): boolean =>
  place === Place.main || place === Place.doubtful || place === Place.reference;
