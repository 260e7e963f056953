import '@fontsource/alegreya/latin-400.css';
import '@fontsource/alegreya/latin-400-italic.css';
import '@fontsource/alegreya/latin-700.css';
import '@fontsource/cinzel/latin-700.css';
import './styles/base.css';
import './styles/site.css';
import './styles/play.css';
import './styles/panels.css';
import './styles/log.css';
import './styles/keys.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.js';

// A picture may be gone, as when an admin has removed a player's. The page then does without it.
for (const type of ['error', 'load'])
  document.addEventListener(
    type,
    ({ target }) => target instanceof HTMLImageElement && target.toggleAttribute('hidden', type === 'error'),
    { capture: true },
  );

createRoot(document.getElementById('app') as HTMLElement).render(<App />);
