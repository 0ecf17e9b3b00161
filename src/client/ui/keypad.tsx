import { Delete } from 'lucide-react';
import { Button } from './button';

interface KeypadProps {
  decimal?: boolean;
  onKey: (key: string) => void;
  onDelete: () => void;
}

/** Out of the tab order: someone with a keyboard types into the field. */
export function Keypad({ decimal, onKey, onDelete }: KeypadProps) {
  const keys = ['1', '2', '3', '4', '5', '6', '7', '8', '9', ...(decimal ? ['.'] : []), '0'];
  return (
    <fieldset aria-label="Keypad" className="grid grid-cols-3 gap-2">
      {keys.map((key) => (
        <Button
          key={key}
          tabIndex={-1}
          className={`h-14 text-2xl ${key === '0' ? 'col-start-2' : ''}`}
          aria-label={key === '.' ? 'Decimal point' : key}
          onClick={() => onKey(key)}
        >
          {key}
        </Button>
      ))}
      <Button tabIndex={-1} icon={Delete} aria-label="Delete the last digit" onClick={onDelete} />
    </fieldset>
  );
}
