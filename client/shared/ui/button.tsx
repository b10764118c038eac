import { LoaderCircle } from 'lucide-react';
import { use, type ComponentProps, type ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { ReadOnly } from './read-only.ts';

const VARIANTS = {
  primary: 'button-primary',
  outline: 'button-outline',
  quiet: 'button-quiet',
  danger: 'button-danger',
};

export interface Look {
  variant?: keyof typeof VARIANTS;
  isSmall?: boolean;
  className?: string;
}

export function buttonClass({ variant = 'outline', isSmall, className = '' }: Look): string {
  return `button ${VARIANTS[variant]} ${isSmall ? 'button-small' : ''} ${className}`;
}

export type ButtonProps = ComponentProps<'button'> &
  Look & {
    isBusy?: boolean;
    /** It leads to no change, so a read-only role gets it too. */
    onlyLooks?: boolean;
  };

export function Button({
  variant,
  isSmall,
  className,
  isBusy,
  onlyLooks,
  disabled,
  children,
  ...rest
}: ButtonProps): ReactNode {
  if (use(ReadOnly) && !onlyLooks) return null;
  return (
    <button
      type="button"
      {...rest}
      // A disabled button would drop the keyboard's focus.
      {...(isBusy && { 'aria-disabled': true, onClick: (event) => event.preventDefault() })}
      disabled={disabled}
      className={buttonClass({ variant, isSmall, className })}
    >
      {isBusy && <LoaderCircle className="size-5 animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, isSmall, className, ...rest }: LinkProps & Look): ReactNode {
  return <Link {...rest} className={buttonClass({ variant, isSmall, className })} />;
}
