import { useState, type ReactNode } from 'react';
import { useOrganisation } from '../session/use-organisation.ts';
import defaultLogo from './logo.svg';
import classes from './shell.module.css';

export function Brand(): ReactNode {
  const { name, details } = useOrganisation();
  const [broken, setBroken] = useState<string | null>(null);
  const logo = details.logoFile === broken ? null : details.logoFile;
  return (
    <div className={classes.brand}>
      <img src={logo ?? defaultLogo} alt="" height={28} onError={() => setBroken(details.logoFile)} />
      <span title={name}>{name}</span>
    </div>
  );
}
