import sharp from 'sharp';

// Plain shapes, with no lettering, so that the demo needs no fonts and nobody takes one for a real clinic.

type Roll = (sides: number) => number;

const WALLS = ['#e8e4dc', '#dfe7e3', '#e9e2e0', '#dee4ea'];
const CARTONS = ['#7b5ea7', '#2f7fa8', '#d98f4e', '#4c9a7a', '#c9607f'];

export const rect = (x: number, y: number, width: number, height: number, fill: string, round = 4) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${fill}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const repeat = (times: number, draw: (at: number) => string) =>
  Array.from({ length: times }, (_, at) => draw(at)).join('');

const carton = (x: number, floor: number, height: number, colour = '#7b5ea7') =>
  rect(x, floor - height, 34, height, '#fdfdfb', 2) + rect(x, floor - height + 9, 34, 11, colour, 0);

const shelves = (roll: Roll, left: number, across: number, board: string) =>
  repeat(3, (row) => {
    const floor = 150 + row * 100;
    const stock = repeat(2 + roll(across - 1), (at) =>
      carton(left + 12 + at * 42, floor, 44 + row * 8, CARTONS[(row + (at >> 1)) % 5]),
    );
    return stock + rect(left, floor, across * 42 + 16, 7, board, 1);
  });

const SEGMENTS = { a: [10, 0], b: [50, 10], c: [50, 60], d: [10, 100], e: [0, 60], f: [0, 10], g: [10, 50] } as const;
const DIGITS = 'abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg'.split(' ');

const digit = (value: number, x: number, y: number) =>
  Object.entries(SEGMENTS)
    .filter(([name]) => DIGITS[value]?.includes(name))
    .map(([, [dx, dy]]) =>
      dx === 10 ? rect(x + dx, y + dy, 40, 10, '#1d2b22') : rect(x + dx, y + dy, 10, 40, '#1d2b22'),
    )
    .join('');

const cross = (x: number, y: number) => rect(x - 12, y - 38, 24, 76, '#fff') + rect(x - 38, y - 12, 76, 24, '#fff');

const sharpsBin = (roll: Roll, scale: number) => {
  const filled = 40 + roll(60);
  const bin = [
    rect(-70, -70, 140, 190, '#f5cf2e', 12),
    rect(-70, 120 - filled, 140, filled, '#dcb31c', 12),
    rect(-78, -100, 156, 36, '#c8352c', 8),
    rect(-26, -92, 52, 12, '#3a1512'),
    repeat(7, (at) => rect(-66 + at * 20, -30, 12, 4, '#222', 0)),
    '<path d="M0 0l30 50h-60z" fill="#222"/>',
  ];
  return `<g transform="translate(240 225) scale(${scale})">${bin.join('')}</g>`;
};

/** Two views of each item on the checklist that an installation starts with, in its order. */
const SCENES: ((roll: Roll) => string[])[][] = [
  [
    (roll) => [
      rect(110, 40, 260, 400, '#fbfcfc', 14),
      rect(126, 60, 228, 340, '#cfe3ec'),
      shelves(roll, 127, 5, '#9fb8c4'),
    ],
    (roll) => [
      rect(70, 120, 340, 240, '#f7f8f8', 28),
      rect(100, 150, 280, 150, '#b9ccb0', 10),
      digit(4 + roll(2), 140, 170),
      rect(212, 270, 10, 10, '#1d2b22'),
      digit(roll(10), 234, 170),
      disc(322, 184, 12, '#1d2b22') + disc(322, 184, 6, '#b9ccb0'),
      repeat(3, (at) => disc(170 + at * 70, 330, 13, '#aab3b6')),
    ],
  ],
  [
    () => [
      rect(90, 40, 300, 390, '#8c969b', 8),
      repeat(2, (at) => rect(98 + at * 144, 48, 140, 374, '#bcc4c8') + rect(220 + at * 32, 190, 8, 70, '#596267')),
      disc(276, 285, 11, '#c9a54a') + rect(274, 279, 4, 12, '#3a3320', 1),
    ],
    (roll) => [
      rect(90, 40, 300, 390, '#8c969b', 8),
      rect(102, 52, 276, 366, '#5f6b71'),
      shelves(roll, 106, 6, '#bcc4c8'),
    ],
  ],
  [
    (roll) => [
      rect(160, 84, 120, 50, '#7e1f1a', 16),
      rect(70, 110, 300, 190, '#c8352c', 22),
      cross(220, 205),
      rect(392, 130, 46, 200, '#f6f6f4', 22) + rect(406, 108, 18, 26, '#4a5257'),
      repeat(4 + roll(3), (at) => carton(70 + at * 48, 395, 64, CARTONS[at % 5])),
    ],
    (roll) => [
      rect(50, 90, 380, 300, '#c8352c', 22),
      rect(68, 108, 344, 264, '#33393c', 12),
      repeat(4 + roll(2), (at) => {
        const x = 96 + at * 62;
        return (
          rect(x + 13, 150, 14, 70, '#d7a35c', 7) +
          rect(x, 205, 40, 130, '#d7a35c', 12) +
          rect(x, 240, 40, 56, '#fff', 0)
        );
      }),
    ],
  ],
  [(roll) => [rect(165, 150, 150, 150, '#9aa3a7'), sharpsBin(roll, 0.85)], (roll) => [sharpsBin(roll, 1.6)]],
  [
    (roll) => [
      rect(300, 70, 130, 140, '#fff') + rect(308, 78, 114, 124, '#bfe0f2', 0),
      rect(190, 320, 70, 100, '#9aa3a7') + rect(130, 290, 250, 36, '#f8f6f1', 16),
      `<g transform="rotate(${25 + roll(20)} 145 308)">${rect(15, 290, 145, 36, '#f8f6f1', 16)}</g>`,
      rect(404, 250, 6, 180, '#6c7579') + disc(407, 244, 24, '#fff6d6'),
    ],
    (roll) => [
      rect(40, 280, 400, 150, '#fbfbf9', 0) + rect(30, 262, 420, 20, '#8c969b'),
      rect(100, 70, 130, 110, '#d3e4ea', 12) + rect(100, 236, 130, 28, '#fff', 12),
      rect(160, 196, 9, 42, '#6c7579') + rect(160, 196, 34, 9, '#6c7579'),
      repeat(2 + roll(2), (at) => carton(280 + at * 46, 262, 60, CARTONS[at + 1])),
      repeat(3, (at) => rect(85 + at * 133, 304, 44, 7, '#9aa3a7')),
    ],
  ],
];

export const VIEWS = SCENES.flatMap((views, item) => views.map((draw) => ({ item, draw })));

/** A fictional photo of one view. Its details and tilt come from the dice, so no two are the same file. */
export function drawView({ draw }: (typeof VIEWS)[number], roll: Roll, { dark = false } = {}): Promise<Buffer> {
  const room = rect(-60, -60, 600, 600, WALLS[roll(4)] ?? '#fff') + rect(-60, 420, 600, 120, '#c9bca8', 0);
  const tilt = `rotate(${(roll(60) - 30) / 10} 240 240) translate(${roll(21) - 10} ${roll(21) - 10})`;
  const shade = dark ? rect(0, 0, 480, 480, 'rgba(8,10,14,0.84)', 0) : '';
  const picture = `<g transform="${tilt}">${room}${draw(roll).join('')}</g>${shade}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480">${picture}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 75 }).toBuffer();
}
