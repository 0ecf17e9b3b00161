import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { Button } from '../../ui/button';

/** Takes a code from a scanner that acts as a keyboard, or from someone typing what is printed beside the bars. */
export function ScannerInput({ onCode }: { onCode: (code: string) => void }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // The on-screen keyboard would cover the camera, so it waits for a tap.
  const [tapped, setTapped] = useState(false);
  useEffect(() => input.current?.focus({ preventScroll: true }), []);

  function read(): void {
    if (!input.current?.value) return;
    onCode(input.current.value);
    // So that the next scan takes its place.
    input.current.select();
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, ctrlKey, currentTarget: field } = event;
    // A scanner types the group separator as Ctrl+].
    if (ctrlKey && key === ']') field.value += '\u001d';
    else if (key === 'Enter') read();
    else return;
    event.preventDefault();
  }

  return (
    <div className="space-y-1.5">
      <label htmlFor={id} className="block font-medium">
        Code
      </label>
      <div className="flex gap-2">
        <input
          ref={input}
          id={id}
          className="control"
          placeholder="Ready for a scanner"
          inputMode={tapped ? 'text' : 'none'}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="none"
          spellCheck={false}
          onPointerDown={() => setTapped(true)}
          onKeyDown={onKeyDown}
        />
        <Button onClick={read}>Read</Button>
      </div>
    </div>
  );
}
