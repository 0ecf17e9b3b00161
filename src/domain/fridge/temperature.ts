/** In tenths of a degree. Both ends are inside the range. */
export const SAFE_RANGE = { least: 20, most: 80 };

/** `4.5`, `-1` and `5,5` as tenths of a degree. Anything else gives undefined. */
export function parseDegrees(typed: string): number | undefined {
  const [, sign, whole, tenth = '0'] = /^([-−]?)(\d{1,2})(?:[.,](\d))?$/.exec(typed.trim()) ?? [];
  if (whole === undefined) return undefined;
  const size = Number(whole) * 10 + Number(tenth);
  return sign && size > 0 ? -size : size;
}

export function formatDegrees(tenths: number): string {
  const size = Math.abs(tenths);
  return `${tenths < 0 ? '−' : ''}${Math.trunc(size / 10)}${size % 10 ? `.${size % 10}` : ''}\u00a0°C`;
}
