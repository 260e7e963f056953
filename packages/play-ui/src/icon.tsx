import type { ReactNode } from 'react';

const SPEAKER = 'M4 9v6h4l5 4V5L8 9z';
const PATHS = {
  close: 'M6 6l12 12M18 6L6 18',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  sound: `${SPEAKER}M16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M17 9.5l5 5M22 9.5l-5 5`,
};

interface IconButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  className?: string;
  onClick(): void;
}

export function IconButton({ icon, label, className = '', onClick }: IconButtonProps): ReactNode {
  return (
    <button type="button" className={`icon-button ${className}`} aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
