import type { ReactNode } from 'react';

const SPEAKER = 'M4 9v6h4l5 4V5L8 9z';
const PATHS = {
  close: 'M6 6l12 12M18 6L6 18',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  text: 'M6 19l6-14 6 14M8.2 14h7.6',
  tiles: 'M5 5h14v14H5zM5 12h14M12 5v14',
  keys: 'M2.5 6h19v12h-19zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14.5h8',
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
