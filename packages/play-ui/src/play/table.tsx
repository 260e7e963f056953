import type { JsonObject, WorldSummary } from '@drudge/client';
import { messageOf } from '@drudge/protocol';
import { type ReactNode, useCallback, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { api } from '../api.js';
import { IconButton } from '../icon.js';
import { type Chosen, commandsOn } from '../keys/commands.js';
import { KeysButton } from '../keys/keys-dialog.js';
import { useHotkeys } from '../keys/use-keys.js';
import { Masthead } from '../site/masthead.js';
import { useStored } from '../use-stored.js';
import { ActionDialog } from './action-dialog.js';
import { LineForm } from './line-form.js';
import { Log } from './log.js';
import { cellField, currentLink, firstMap, follow, lineField, type Offer, offerKey, type Seat } from './offers.js';
import { Panels } from './panels.js';
import { SoundSwitch } from './sound-switch.js';
import { TableContext } from './table-context.js';
import { useKeptFocus } from './use-kept-focus.js';
import { useUnreadTitle } from './use-unread-title.js';

/** The game itself: panels, the message log, and whichever form is open. */
export function Table({ world, game }: { world: WorldSummary; game: Seat }): ReactNode {
  const subscribe = useCallback((listener: () => void) => game.subscribe(listener), [game]);
  const page = useSyncExternalStore(subscribe, () => game.page);
  const status = useSyncExternalStore(subscribe, () => game.status);
  const [pending, setPending] = useState<readonly string[]>([]);
  const [refusal, setRefusal] = useState<string>();
  const [dialog, setDialog] = useState<Offer>();
  const [line, setLine] = useState<Offer>();
  const [aim, setAim] = useState<Offer>();
  const [chosenKeys, setChosenKeys] = useStored<Chosen>(`keys.${world.name}`, {});
  const commands = useMemo(() => commandsOn(page, chosenKeys), [page, chosenKeys]);
  const root = useRef<HTMLDivElement>(null);
  const assetUrl = useCallback((path: string) => api.assetUrl(world.name, path), [world.name]);
  const closeLine = useCallback(() => setLine(undefined), []);
  const mainPanels = page.panels.filter(({ area }) => area === 'main');
  const sidePanels = page.panels.filter(({ area }) => area === 'side');
  useKeptFocus(root, mainPanels[0]?.title);
  useUnreadTitle(world.title, page.messages);

  if (aim && !(firstMap(page) && currentLink(page, aim))) setAim(undefined);

  const send = useCallback(
    async (offer: Offer, typed?: JsonObject): Promise<boolean> => {
      setRefusal(undefined);
      try {
        await follow(game, offer, typed);
        return true;
      } catch (error) {
        setRefusal(messageOf(error));
        return false;
      }
    },
    [game],
  );

  useHotkeys(commands, aim, choose);

  async function choose(offer: Offer): Promise<void> {
    const key = offerKey(offer);
    const needsAim = cellField(offer.link) && firstMap(page);
    // A copy, so that each aim starts afresh.
    setAim(needsAim && { ...offer });
    if (needsAim) return;
    if (offer.link.fields) (lineField(offer.link) && !offer.aimed ? setLine : setDialog)(offer);
    else if (!pending.includes(key)) {
      setPending((keys) => [...keys, key]);
      await send(offer);
      setPending((keys) => keys.filter((other) => other !== key));
    }
  }

  return (
    <TableContext
      value={{
        world: world.name,
        game,
        page,
        player: page.player,
        commands,
        aim,
        pending,
        assetUrl,
        choose,
        send,
        stopAiming: () => setAim(undefined),
      }}
    >
      <div className="table" ref={root}>
        <Masthead>
          <h1 tabIndex={-1}>{world.title}</h1>
          <KeysButton commands={commands} chosen={chosenKeys} onChange={setChosenKeys} />
          <SoundSwitch />
        </Masthead>
        <div className="board">
          <main className="stage">
            <Panels panels={mainPanels} />
          </main>
          {sidePanels.length > 0 && (
            <aside className="side" aria-label="Side panels">
              <Panels panels={sidePanels} />
            </aside>
          )}
        </div>
        <Log messages={page.messages}>
          <div className="notices">
            <div role="status">
              {status === 'connecting' && (
                <p className="note reconnecting">Reconnecting… Your clicks will be sent when the server is back.</p>
              )}
            </div>
            {refusal && (
              <div className="note failure refusal">
                <p role="alert">{refusal}</p>
                <IconButton icon="close" label="Dismiss" onClick={() => setRefusal(undefined)} />
              </div>
            )}
          </div>
          {line && (
            <LineForm
              key={offerKey(line)}
              offer={line}
              isOffered={Boolean(currentLink(page, line))}
              send={send}
              onClose={closeLine}
            />
          )}
        </Log>
        {dialog && (
          <ActionDialog
            offer={dialog}
            page={page}
            isLive={status === 'live'}
            send={(typed) => {
              setRefusal(undefined);
              return follow(game, dialog, typed);
            }}
            onClose={() => setDialog(undefined)}
          />
        )}
      </div>
    </TableContext>
  );
}
