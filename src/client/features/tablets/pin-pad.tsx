import { useId, useState } from 'react';
import { PIN_LENGTH } from '#domain/tablets/pin';
import { receiveSoon } from '../../data/scheduler';
import { FieldError } from '../../ui/fields';
import { explain } from '../../ui/explain';
import { Keypad } from '../../ui/keypad';

const focus = (input: HTMLInputElement | null) => input?.focus();

/** Hands over the PIN at its last digit, and shows what that throws. */
export function PinPad({ onEntered }: { onEntered: (pin: string) => Promise<void> }) {
  const id = useId();
  const [pin, setPin] = useState('');
  const [failure, setFailure] = useState<string>();
  const checking = pin.length === PIN_LENGTH;

  function change(typed: string): void {
    if (checking) return;
    const digits = typed.replace(/\D/g, '').slice(0, PIN_LENGTH);
    setPin(digits);
    setFailure(undefined);
    if (digits.length < PIN_LENGTH) return;
    void onEntered(digits)
      .catch((error: unknown) => {
        setFailure(explain(error));
        // The server may have news of this PIN, and should hear of a lock-out.
        receiveSoon();
      })
      .finally(() => setPin(''));
  }

  return (
    <div className="mx-auto w-full max-w-sm space-y-3">
      <label htmlFor={id} className="block font-medium">
        PIN
      </label>
      {/* Not a password field, which a shared browser would offer to remember. */}
      <input
        ref={focus}
        id={id}
        inputMode="none"
        autoComplete="off"
        aria-busy={checking}
        aria-invalid={failure !== undefined}
        aria-describedby={`${id}-error`}
        className="control h-16 text-center text-3xl tracking-[0.4em] [-webkit-text-security:disc] aria-busy:opacity-50"
        value={pin}
        onChange={(event) => change(event.target.value)}
      />
      <Keypad onKey={(key) => change(pin + key)} onDelete={() => change(pin.slice(0, -1))} />
      <div role="alert" className="min-h-6">
        <FieldError id={`${id}-error`}>{failure}</FieldError>
      </div>
    </div>
  );
}
