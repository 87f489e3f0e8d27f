import '@fontsource/cabin/400.css';
import '@fontsource/cabin/700.css';
import '@fontsource/cabin-condensed/600.css';
import '@fontsource/limelight/400.css';
import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { run } from './input/commands';
import { watchAppearance } from './state/appearance';
import { connect } from './state/connect';
import { onPush } from './state/ipc';

void connect().then(() => {
  watchAppearance();
  onPush('menu:command', run);
  createRoot(document.getElementById('root') as HTMLElement).render(<App />);
});
