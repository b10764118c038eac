import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { donorPath, type NamedDonor } from './donor-choice.ts';

export function DonorLink({ donor }: { donor: NamedDonor }): ReactNode {
  return (
    <Link className="link tap -my-2" to={donorPath(donor)}>
      {donor.name}
    </Link>
  );
}
