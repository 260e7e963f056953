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

createRoot(document.getElementById('app') as HTMLElement).render(<App />);
