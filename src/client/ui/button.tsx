import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router';

const LOOKS = {
  primary: 'bg-primary text-white hover:bg-primary-hover',
  secondary: 'border border-line bg-white hover:bg-wash',
  quiet: 'text-primary hover:bg-wash',
  danger: 'bg-danger text-white hover:opacity-90',
};

interface Look {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

export const buttonClass = (look: keyof typeof LOOKS, more = '') =>
  `inline-flex min-h-12 min-w-12 items-center justify-center gap-2 rounded-lg px-3.5 font-medium transition-colors disabled:opacity-50 ${LOOKS[look]} ${more}`;

export function Button({
  look = 'secondary',
  icon: Icon,
  className,
  children,
  ...rest
}: ComponentProps<'button'> & Look) {
  return (
    <button type="button" className={buttonClass(look, className)} {...rest}>
      {Icon && <Icon aria-hidden className="size-5 shrink-0" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  look = 'secondary',
  icon: Icon,
  className,
  children,
  ...rest
}: ComponentProps<typeof Link> & Look) {
  return (
    <Link className={buttonClass(look, className)} {...rest}>
      {Icon && <Icon aria-hidden className="size-5 shrink-0" />}
      {children}
    </Link>
  );
}
