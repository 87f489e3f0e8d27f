import type { Session, WebContents } from 'electron';

/** The game needs no permission, no download and no network, so it is given none. */
export function lockSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setSpellCheckerEnabled(false);
  // With a language listed, Chromium fetches its dictionary even though checking is off.
  session.setSpellCheckerLanguages([]);
  session.on('will-download', (event) => event.preventDefault());
  session.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, (_details, answer) =>
    answer({ cancel: true }),
  );
}

export function lockContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-navigate', (event) => {
    const isReload = event.url === contents.getURL();
    if (!isReload) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
}
