import type { Message } from '@drudge/client';
import { type ReactNode, use, useRef, useState } from 'react';
import { IconButton } from '../icon.js';
import { TableContext } from './table-context.js';
import { useNewMessages } from './use-new-messages.js';

const MUTED = 'drudge.muted';

/** Plays each sound as it arrives, unless it is switched off. */
export function SoundSwitch({ messages }: { messages: Message[] }): ReactNode {
  const { assetUrl } = use(TableContext);
  const [isMuted, setIsMuted] = useState(() => localStorage.getItem(MUTED) === 'true');
  const players = useRef(new Map<string, HTMLAudioElement>());

  useNewMessages(messages, (arrived) => {
    for (const { sound } of arrived) {
      if (!sound || isMuted) continue;
      const audio = players.current.get(sound) ?? new Audio(assetUrl(sound));
      players.current.set(sound, audio);
      audio.currentTime = 0;
      // A browser refuses to play until the page has been touched.
      audio.play().catch(() => {});
    }
  });

  function toggle(): void {
    for (const audio of players.current.values()) audio.pause();
    localStorage.setItem(MUTED, `${!isMuted}`);
    setIsMuted(!isMuted);
  }

  return <IconButton icon={isMuted ? 'muted' : 'sound'} label={isMuted ? 'Unmute' : 'Mute'} onClick={toggle} />;
}
