import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useChurch } from './church.tsx';

export function Brand(): ReactNode {
  const { name, logo } = useChurch();
  return (
    <Link to="/" className="tap font-display min-w-0 gap-2.5 text-xl leading-tight font-medium">
      {logo ? (
        // Most logos are drawn for white paper, and would vanish on ink.
        <img
          src={logo.url}
          srcSet={logo.srcSet}
          sizes="80px"
          alt=""
          width={logo.width}
          height={logo.height}
          className="h-10 w-auto max-w-20 flex-none rounded-lg bg-white object-contain p-0.5"
        />
      ) : (
        <img src="/icons/mark.svg" alt="" width={36} height={36} className="size-9 flex-none" />
      )}
      <span className="line-clamp-2 @max-[11rem]/brand:text-[1.0625rem]">{name}</span>
    </Link>
  );
}
