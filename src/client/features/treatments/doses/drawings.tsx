import type { ReactNode } from 'react';
import type { Site } from '#domain/formulary/public';

export const WIDTH = 400;
export const HEIGHT = 520;

/** Half a figure, and its mirror image. */
const Mirrored = ({ children }: { children: ReactNode }) => (
  <svg
    aria-hidden
    viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
    strokeWidth={2}
    strokeLinecap="round"
    className="w-full fill-none stroke-edge"
  >
    <g>{children}</g>
    <g transform={`translate(${WIDTH}) scale(-1 1)`}>{children}</g>
  </svg>
);

const face = (
  <Mirrored>
    <path className="fill-canvas" d="M36 196C14 176 6 200 12 232S28 292 42 286" />
    <path className="fill-canvas" d="M200.5 18C100 18 34 80 34 190C34 290 42 372 82 432C114 476 160 500 200.5 500" />
    <path d="M44 128C70 70 140 70 200 46" />
    <path strokeWidth={4} d="M92 184C112 168 146 168 170 180" />
    <path className="fill-white" d="M104 210C120 192 150 192 166 212C148 224 120 224 104 210Z" />
    <circle className="fill-edge" cx={135} cy={208} r={8} />
    <path d="M186 222C186 260 178 282 172 298C168 314 184 312 188 314C192 318 196 319 200 319" />
    <path className="fill-white" d="M200 362C188 352 166 366 146 378C164 398 182 404 200 404" />
    <path d="M146 378C166 380 184 378 200 381" />
  </Mirrored>
);

const body = (
  <Mirrored>
    <path
      className="fill-canvas"
      d="M200.5 12C178 12 168 28 168 46C168 60 174 72 182 78V96C165 108 135 110 120 120C104 132 102 160 96 190L78 262L62 308C48 322 46 350 58 356C72 360 82 336 84 314L108 264L134 190L146 255C140 285 130 310 130 345L142 512H184L200.5 345"
    />
    <path d="M156 126C172 124 184 128 192 132" />
  </Mirrored>
);

/** A paired site is placed by the patient's right, which is on the viewer's left. */
export const MAPS: Record<
  'face' | 'body',
  { drawing: ReactNode; places: Partial<Record<Site, [x: number, y: number]>> }
> = {
  face: {
    drawing: face,
    places: {
      forehead: [200, 104],
      glabella: [200, 178],
      brow: [130, 146],
      temple: [62, 160],
      'crows-feet': [72, 218],
      'tear-trough': [142, 254],
      nose: [200, 264],
      cheek: [88, 284],
      nasolabial: [140, 324],
      masseter: [74, 346],
      lips: [200, 380],
      marionette: [146, 420],
      jawline: [94, 408],
      chin: [200, 462],
    },
  },
  body: {
    drawing: body,
    places: {
      neck: [200, 92],
      shoulder: [144, 116],
      chest: [200, 156],
      underarm: [134, 184],
      abdomen: [200, 256],
      hand: [66, 332],
      thigh: [162, 400],
    },
  },
};
