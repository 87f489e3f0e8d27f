import { protocol } from 'electron';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

const SCHEME = 'tycoon';
export const APP_URL = `${SCHEME}://game/index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.webp': 'image/webp',
};

/** Must be called before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** The renderer is one flat folder and the player's pictures another, so no address can lead out of them. */
function responseTo(url: string, folder: string, pictures: string): Response {
  const name = path.posix.basename(new URL(url).pathname);
  const type = CONTENT_TYPES[path.extname(name)];
  const file = path.join(name.endsWith('.webp') ? pictures : folder, name);
  if (!type || !existsSync(file)) return new Response(null, { status: 404 });
  return new Response(readFileSync(file), {
    headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
  });
}

const LULL_MS = 10;

/** `onLull` hears when the page has its script and has stopped asking, so that slow work need not hold up a file. */
export function serveRenderer(folder: string, pictures: string, onLull: () => void): void {
  let lull: NodeJS.Timeout | undefined;
  protocol.handle(SCHEME, ({ url }) => {
    if (url.endsWith('/main.js')) lull ??= setTimeout(onLull, LULL_MS);
    lull?.refresh();
    return responseTo(url, folder, pictures);
  });
}
