import { type ReactNode, use, useEffect, useRef } from 'react';
import { IconButton } from '../icon.js';
import { useStored } from '../use-stored.js';
import { TableContext } from './table-context.js';
import { useNewMessages } from './use-new-messages.js';

/** Music stays under the sounds. */
const MUSIC_VOLUME = 0.5;

/** A browser refuses to play until the page has been touched. */
function tryToPlay(audio: HTMLAudioElement): void {
  audio.play().catch(() => {});
}

function useMusic(url: string | undefined): void {
  useEffect(() => {
    if (!url) return;
    const audio = Object.assign(new Audio(url), { loop: true, volume: MUSIC_VOLUME });
    const listening = new AbortController();
    for (const type of ['click', 'keydown'])
      addEventListener(type, () => tryToPlay(audio), { signal: listening.signal });
    tryToPlay(audio);
    return () => {
      listening.abort();
      audio.pause();
    };
  }, [url]);
}

/** Plays each sound as it arrives, and the music of the first panel that has some, unless it is switched off. */
export function SoundSwitch(): ReactNode {
  const { page, assetUrl } = use(TableContext);
  const [isMuted, setIsMuted] = useStored('muted', false);
  const players = useRef(new Map<string, HTMLAudioElement>());
  const music = page.panels.find((panel) => panel.music)?.music;

  useMusic(music && !isMuted ? assetUrl(music) : undefined);
  useNewMessages(page.messages, (arrived) => {
    for (const { sound } of arrived) {
      if (!sound || isMuted) continue;
      const audio = players.current.get(sound) ?? new Audio(assetUrl(sound));
      players.current.set(sound, audio);
      audio.currentTime = 0;
      tryToPlay(audio);
    }
  });

  function toggle(): void {
    for (const audio of players.current.values()) audio.pause();
    setIsMuted(!isMuted);
  }

  return <IconButton icon={isMuted ? 'muted' : 'sound'} label={isMuted ? 'Unmute' : 'Mute'} onClick={toggle} />;
}
