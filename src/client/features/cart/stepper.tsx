import { Minus, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { MOST_OF_ONE } from '#domain/cart/commands';
import { Button } from '../../ui/button';

interface StepperProps {
  name: string;
  quantity: number;
  least: number;
  /** Null is no limit. */
  most: number | null;
  onChange: (quantity: number) => Promise<unknown>;
}

/** Going below the minimum removes the item. */
export function Stepper({ name, quantity: stored, least, most, onChange }: StepperProps) {
  const [typed, setTyped] = useState<string>();
  // A second tap can come before the first has been read back from storage.
  const [ahead, setAhead] = useState<{ from: number[]; to: number }>();
  if (ahead && !ahead.from.includes(stored)) setAhead(undefined);
  const quantity = ahead?.to ?? stored;
  const limit = Math.max(least, Math.min(most ?? MOST_OF_ONE, MOST_OF_ONE));

  function change(to: number): void {
    if (to === quantity) return;
    setAhead({ from: [...(ahead?.from ?? []), quantity].filter((one) => one !== to), to });
    void onChange(to).then((saved) => saved || setAhead(undefined));
  }
  function commit(): void {
    if (typed && /^\d+$/.test(typed.trim()))
      change(Number(typed) === 0 ? 0 : Math.max(least, Math.min(Number(typed), limit)));
    setTyped(undefined);
  }
  const removes = quantity <= least;
  return (
    <div className="flex items-center gap-1">
      <Button
        icon={removes ? Trash2 : Minus}
        aria-label={`${removes ? 'Remove' : 'One fewer'} ${name}`}
        onClick={() => change(removes ? 0 : quantity - 1)}
      />
      <input
        aria-label={`Quantity of ${name}`}
        inputMode="numeric"
        autoComplete="off"
        className="control w-16 flex-1 px-1 text-center font-semibold"
        value={typed ?? quantity}
        onChange={(event) => setTyped(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={commit}
        onKeyDown={(event) => event.key === 'Enter' && commit()}
      />
      <Button
        icon={Plus}
        aria-label={`One more ${name}`}
        disabled={quantity >= limit}
        onClick={() => change(quantity + 1)}
      />
    </div>
  );
}
