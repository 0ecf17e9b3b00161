import { useEffect, useEffectEvent, useRef } from 'react';
import SignaturePad from 'signature_pad';
import { MOST_POINTS, MOST_STROKES, PAD, signature } from '#domain/consent/wording';
import { inChunks } from '#domain/kernel/grouping';
import { Button } from '../../ui/button';
import { FieldError, useField } from '../../ui/fields';

export const strokesIn = (stored = '') => signature.shape.strokes.parse(stored ? JSON.parse(stored) : []);

const within = (value: number, most: number) => Math.min(most, Math.max(0, Math.round(value)));

const PEN = {
  penColor: '#14201b',
  dotSize: 1.5,
  minWidth: 1,
  maxWidth: 2.5,
  velocityFilterWeight: 0.7,
  compositeOperation: 'source-over',
} as const;

/** The field holds the strokes in the units of `PAD`, so they survive a turn of the tablet as well as a restart. */
export function SignatureField() {
  const { value, onChange, error } = useField('signature');
  const canvas = useRef<HTMLCanvasElement>(null);
  const pad = useRef<SignaturePad>(undefined);

  const redraw = useEffectEvent((element: HTMLCanvasElement) => {
    const scale = element.clientWidth / PAD.width;
    element.width = element.clientWidth * devicePixelRatio;
    element.height = element.clientHeight * devicePixelRatio;
    element.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio);
    const pointsOf = (stroke: number[]) =>
      inChunks(stroke, 2).map(([x = 0, y = 0], at) => ({ x: x * scale, y: y * scale, time: at * 16, pressure: 0.5 }));
    pad.current?.fromData(strokesIn(value).map((stroke) => ({ ...PEN, points: pointsOf(stroke) })));
  });

  const keep = useEffectEvent((element: HTMLCanvasElement) => {
    const scale = PAD.width / element.clientWidth;
    const strokes = (pad.current?.toData() ?? [])
      .slice(0, MOST_STROKES)
      .map(({ points }) =>
        points
          .slice(0, MOST_POINTS)
          .flatMap(({ x, y }) => [within(x * scale, PAD.width), within(y * scale, PAD.height)]),
      );
    onChange(JSON.stringify(strokes));
  });

  useEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const opened = (pad.current = new SignaturePad(element, { ...PEN, minDistance: 3 }));
    opened.addEventListener('endStroke', () => keep(element));
    const resizing = new ResizeObserver(() => redraw(element));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      opened.off();
    };
  }, []);

  function clear(): void {
    pad.current?.clear();
    onChange('');
  }

  return (
    <div className="space-y-1.5">
      <canvas
        ref={canvas}
        aria-label="Signature box"
        aria-describedby="signature-error"
        className={`block aspect-3/1 w-full rounded-lg bg-white outline ${error ? 'outline-2 outline-danger' : 'outline-edge'}`}
      />
      <FieldError id="signature-error">{error}</FieldError>
      <Button onClick={clear}>Clear signature</Button>
    </div>
  );
}
