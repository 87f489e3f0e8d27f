/** Why this machine cannot build a target, or null if the error is a real fault that must fail the build. */
export function obstacleOf(error: Error): string | null {
  if (error.message.includes('specify project homepage')) {
    return 'it needs a homepage, from package.json or from an origin on GitHub';
  }
  const failedDownload = ['RequestError', 'HTTPError', 'TimeoutError'].includes(error.name);
  return failedDownload ? `electron-builder could not download its tools (${error.message})` : null;
}
