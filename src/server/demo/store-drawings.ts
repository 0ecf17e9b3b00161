import { disc, rect, repeat } from './drawings';

// Packs on a square of 400, standing on a floor at 330.

const [WHITE, GLASS, STEEL] = ['#fff', '#dcebf0', '#9aa7ad'];

const placed = (x: number, y: number, scale: number, shapes: string, turn = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${shapes}</g>`;

const faint = (opacity: number, shapes: string) => `<g opacity="${opacity}">${shapes}</g>`;

const label = (x: number, y: number, width: number, colour: string) =>
  disc(x + 9, y + 9, 9, colour) +
  rect(x, y + 27, width, 7, colour, 3) +
  faint(0.45, rect(x, y + 41, width * 0.65, 5, colour, 2));

const box = (x: number, y: number, width: number, colour: string) =>
  rect(x, y, width, 330 - y, WHITE, 6) +
  rect(x, 290, width, 40, colour, 6) +
  rect(x, 284, width, 14, colour, 0) +
  faint(0.07, rect(x + width - 16, y, 16, 330 - y, '#000', 6)) +
  label(x + 18, y + 22, Math.min(width - 56, 110), colour);

const syringe = (colour: string) =>
  rect(-150, -1.5, 50, 3, STEEL, 1) +
  rect(-104, -8, 24, 16, colour, 3) +
  rect(-82, -14, 160, 28, GLASS, 5) +
  rect(20, -11, 12, 22, '#39454b', 2) +
  rect(32, -4, 96, 8, colour, 2) +
  rect(74, -30, 10, 60, colour, 5) +
  rect(126, -20, 9, 40, colour, 4) +
  repeat(7, (at) => rect(-68 + at * 12, -14, 2, at % 2 ? 8 : 13, '#5c6b72', 0));

const tube = (colour: string) =>
  `<path d="M138 72h124l-24 214h-76z" fill="${WHITE}"/>${rect(136, 62, 128, 16, colour, 3)}` +
  rect(164, 284, 72, 46, colour, 8) +
  label(168, 130, 64, colour);

const jar = (colour: string) =>
  rect(112, 214, 176, 116, WHITE, 22) + rect(106, 170, 188, 50, colour, 10) + label(140, 246, 100, colour);

const pump = (colour: string) =>
  rect(194, 76, 12, 44, STEEL) +
  rect(156, 62, 66, 17, '#39454b', 7) +
  rect(178, 108, 44, 28, '#39454b') +
  rect(146, 132, 108, 198, colour, 24) +
  rect(146, 196, 108, 92, WHITE, 0) +
  label(164, 218, 70, colour);

const SHAPES = {
  vial: (colour: string) =>
    box(86, 100, 136, colour) +
    rect(250, 186, 44, 36, GLASS) +
    rect(230, 212, 84, 118, GLASS, 16) +
    rect(242, 172, 60, 24, STEEL) +
    rect(238, 162, 68, 14, colour, 5) +
    rect(230, 238, 84, 66, WHITE, 0) +
    label(244, 248, 54, colour),
  syringe: (colour: string) => box(70, 190, 260, colour) + placed(205, 122, 1, syringe(colour), -10),
  needles: (colour: string) =>
    repeat(5, (at) =>
      placed(
        200 + (at - 2) * 34,
        215,
        1,
        rect(-1.5, -140, 3, 84, STEEL, 1) + rect(-8, -62, 16, 62, colour),
        (at - 2) * 9,
      ),
    ) + box(96, 196, 208, colour),
  ampoules: (colour: string) =>
    box(72, 140, 124, colour) +
    repeat(3, (at) => {
      const x = 210 + at * 42;
      const glass = rect(x + 10, 170, 14, 66, '#bcd8e2', 7) + rect(x, 228, 34, 102, '#bcd8e2', 11);
      return (
        glass + rect(x, 258, 34, 46, WHITE, 0) + rect(x, 272, 34, 9, colour, 0) + rect(x + 10, 208, 14, 5, colour, 0)
      );
    }),
  carton: (colour: string) =>
    `<path d="M160 176q-10-62 34-78q6 30 50 18q14 30-4 60z" fill="${colour}" opacity=".45"/>${box(78, 170, 244, colour)}`,
  tube,
  jar,
  pump,
  dropper: (colour: string) =>
    rect(186, 74, 28, 70, '#2a3036', 14) +
    rect(174, 130, 52, 44, '#c9ad72') +
    rect(148, 170, 104, 160, colour, 22) +
    rect(162, 214, 76, 86, WHITE) +
    label(173, 232, 52, colour),
  bin: () =>
    rect(124, 140, 152, 190, '#f5cf2e', 14) +
    rect(114, 108, 172, 40, '#c8352c', 9) +
    rect(172, 118, 56, 13, '#3a1512') +
    '<path d="M200 204l38 64h-76z" fill="#222"/>',
  meter: (colour: string) =>
    rect(100, 150, 200, 180, WHITE, 24) +
    rect(122, 172, 156, 92, '#c5d6bd', 9) +
    repeat(5, (at) => rect(140 + at * 26, 226 - (at % 3) * 14, 16, 24 + (at % 3) * 14, '#2a3a30', 2)) +
    repeat(3, (at) => disc(156 + at * 44, 296, 12, colour)),
  kit: (colour: string) =>
    placed(10, 40, 0.62, pump(colour)) +
    placed(142, 46, 0.62, tube(colour)) +
    placed(96, 86, 0.52, jar(colour)) +
    box(68, 200, 264, colour),
};

export type Shape = keyof typeof SHAPES;

const svg = (width: number, height: number, scale: number, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}">${shapes}</svg>`;

const standing = (shape: Shape, colour: string) =>
  `<ellipse cx="200" cy="331" rx="140" ry="9" opacity=".09"/>${SHAPES[shape](colour)}`;

/** `seed` moves the backdrop, so that packs of one shape and brand differ. */
export function drawPack(shape: Shape, colour: string, seed: number, { close = false } = {}): string {
  const halo = disc(140 + ((seed * 53) % 130), 150 + ((seed * 31) % 60), 112 + (seed % 4) * 10, colour);
  const backdrop = faint(0.12, rect(0, 0, 400, 400, colour, 0)) + faint(0.1, halo + rect(0, 318, 400, 82, colour, 0));
  return svg(
    400,
    400,
    1.5,
    close ? placed(-120, -150, 1.6, backdrop + standing(shape, colour)) : backdrop + standing(shape, colour),
  );
}

export const drawMark = (colour: string, seed: number) =>
  svg(
    200,
    200,
    1,
    rect(0, 0, 200, 200, colour, 0) +
      repeat(3 + (seed % 4), (at) =>
        faint(
          0.6,
          placed(100, 100, 1, rect(-15, -62, 30, 66, WHITE, seed % 2 ? 15 : 5), (at * 360) / (3 + (seed % 4))),
        ),
      ),
  );

export const drawGroup = (backdrop: string, packs: readonly { shape: Shape; brand: { colour: string } }[]) =>
  svg(
    720,
    440,
    1.25,
    rect(0, 0, 720, 440, backdrop, 0) +
      faint(0.35, disc(380, 210, 190, WHITE) + rect(0, 346, 720, 94, WHITE, 0)) +
      packs.map(({ shape, brand }, at) => placed(-10 + at * 190, 66, 0.9, standing(shape, brand.colour))).join(''),
  );
