import sharp from 'sharp';

/** A plain drawing that stands for a patient's photo. Before treatment its forehead is lined. */
export function drawPortrait(stage: 'before' | 'after'): Promise<Buffer> {
  const lines = ['M170 190q70-18 140 0', 'M162 212q78-16 156 0', 'M230 232v30', 'M250 232v30'];
  const half = (mirror: string) => `<g transform="${mirror}" fill="none" stroke="#5c4033" stroke-linecap="round">
    <path d="M150 262q34-18 66-2" stroke-width="7"/><ellipse cx="184" cy="296" rx="22" ry="11" fill="#fff" stroke-width="2"/>
    <circle cx="184" cy="296" r="9" fill="#4a5d4f" stroke="none"/></g>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="640">
    <rect width="480" height="640" fill="#dfe7e3"/><ellipse cx="240" cy="290" rx="168" ry="205" fill="#5c4033"/>
    <path d="M50 640q20-90 140-104v-70h100v70q120 14 140 104z" fill="#dcae8e"/><ellipse cx="240" cy="318" rx="132" ry="178" fill="#e8bfa0"/>
    ${half('')}${half('translate(480) scale(-1 1)')}
    <path d="M222 366q18 14 36 0" fill="none" stroke="#c4906f" stroke-width="4"/><path d="M198 416q42-20 84 0q-42 30-84 0z" fill="#c0706a"/>
    <path d="${lines.join('')}" fill="none" stroke="#b9825f" stroke-width="3" opacity="${stage === 'before' ? 0.9 : 0.12}"/></svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 75 }).toBuffer();
}
