/** The places on the face and body map. An area that names none is offered in the list only. */
export const SITES = {
  forehead: { label: 'Forehead', paired: false },
  glabella: { label: 'Frown lines', paired: false },
  brow: { label: 'Brow', paired: true },
  temple: { label: 'Temple', paired: true },
  'crows-feet': { label: 'Crow’s feet', paired: true },
  'tear-trough': { label: 'Tear trough', paired: true },
  nose: { label: 'Nose', paired: false },
  cheek: { label: 'Cheek', paired: true },
  nasolabial: { label: 'Nasolabial fold', paired: true },
  lips: { label: 'Lips', paired: false },
  marionette: { label: 'Marionette line', paired: true },
  masseter: { label: 'Masseter', paired: true },
  jawline: { label: 'Jawline', paired: true },
  chin: { label: 'Chin', paired: false },
  neck: { label: 'Neck', paired: false },
  chest: { label: 'Décolletage', paired: false },
  shoulder: { label: 'Trapezius', paired: true },
  underarm: { label: 'Underarm', paired: true },
  abdomen: { label: 'Abdomen', paired: false },
  hand: { label: 'Hand', paired: true },
  thigh: { label: 'Thigh', paired: true },
} as const;
export type Site = keyof typeof SITES;

const isSite = (key: string): key is Site => key in SITES;

export const SITE_KEYS: [Site, ...Site[]] = ['forehead', ...Object.keys(SITES).filter(isSite).slice(1)];
