/** What each part of a release reads from the environment. electron-builder chose the names for the systems. */
const SECRETS = {
  win: {
    WIN_CSC_LINK: 'the Authenticode certificate, as a .pfx file in base64',
    WIN_CSC_KEY_PASSWORD: "the Authenticode certificate's password",
  },
  mac: {
    CSC_LINK: 'the Developer ID Application certificate, as a .p12 file in base64',
    CSC_KEY_PASSWORD: "the Developer ID certificate's password",
    APPLE_ID: 'the Apple account that notarises',
    APPLE_APP_SPECIFIC_PASSWORD: 'an app-specific password of that account',
    APPLE_TEAM_ID: "the developer team's identifier",
  },
  linux: {},
  checksums: {
    GPG_PRIVATE_KEY: 'the release key, as `gpg --armor --export-secret-keys` prints it',
    GPG_PASSPHRASE: "the release key's passphrase",
  },
};

type Part = keyof typeof SECRETS;
export const EVERY_PART = Object.keys(SECRETS) as Part[];

/** Throws, naming each one that is missing. GitHub passes an unset secret as an empty string. */
export function requireSecrets(parts: Part[], env: NodeJS.ProcessEnv): void {
  const missing = parts
    .flatMap((part) => Object.entries<string>(SECRETS[part]))
    .filter(([name]) => !env[name]?.trim())
    .map(([name, meaning]) => `The secret ${name} is missing: ${meaning}.`);
  if (missing.length > 0) throw new Error(missing.join('\n'));
}
