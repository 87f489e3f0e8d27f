import type { Configuration } from 'electron-builder';

const AZURE = {
  AZURE_TENANT_ID: 'the Microsoft Entra tenant of the app registration that signs',
  AZURE_CLIENT_ID: "that registration's application ID",
  AZURE_CLIENT_SECRET: "that registration's client secret",
  AZURE_SIGNING_ENDPOINT: "the address of the Artifact Signing account's region",
  AZURE_SIGNING_ACCOUNT: "the Artifact Signing account's name",
  AZURE_SIGNING_PROFILE: "the certificate profile's name",
  AZURE_SIGNING_PUBLISHER: "the publisher's name, exactly as in the certificate",
};

const CERTIFICATE_FILE = {
  WIN_CSC_LINK: 'the Authenticode certificate, as a .pfx file in base64',
  WIN_CSC_KEY_PASSWORD: "the Authenticode certificate's password",
};

const APPLE = {
  CSC_LINK: 'the Developer ID Application certificate, as a .p12 file in base64',
  CSC_KEY_PASSWORD: "the Developer ID certificate's password",
  APPLE_ID: 'the Apple account that notarises',
  APPLE_APP_SPECIFIC_PASSWORD: 'an app-specific password of that account',
  APPLE_TEAM_ID: "the developer team's identifier",
};

const GPG = {
  GPG_PRIVATE_KEY: 'the release key, as `gpg --armor --export-secret-keys` prints it',
  GPG_PASSPHRASE: "the release key's passphrase",
};

export const EVERY_PART = ['win', 'mac', 'linux', 'checksums'] as const;
type Part = (typeof EVERY_PART)[number];
type Secrets = Record<string, string>;
type Env = NodeJS.ProcessEnv;

/** GitHub passes an unset secret as an empty string. */
function valueOf(name: string, env: Env): string {
  return env[name]?.trim() ?? '';
}

function hasAny(secrets: Secrets, env: Env): boolean {
  return Object.keys(secrets).some((name) => valueOf(name, env));
}

function missing(secrets: Secrets, env: Env): string[] {
  return Object.entries(secrets)
    .filter(([name]) => !valueOf(name, env))
    .map(([name, meaning]) => `The secret ${name} is missing: ${meaning}.`);
}

/** Any one of Azure's secrets chooses Azure, so that a slip among them never signs with another key. */
function missingForWindows(env: Env): string[] {
  const chosen = [AZURE, CERTIFICATE_FILE].find((secrets) => hasAny(secrets, env));
  if (chosen) return missing(chosen, env);
  return [
    `Windows has no signing secrets. For Azure Artifact Signing, set ${Object.keys(AZURE).join(', ')}. ` +
      `For a certificate file, set ${Object.keys(CERTIFICATE_FILE).join(', ')}.`,
  ];
}

/** Throws, naming each one that is missing. */
export function requireSecrets(parts: readonly Part[], env: Env): void {
  const byPart = {
    win: missingForWindows(env),
    mac: missing(APPLE, env),
    linux: [],
    checksums: missing(GPG, env),
  };
  const problems = parts.flatMap((part) => byPart[part]);
  if (problems.length > 0) throw new Error(problems.join('\n'));
}

/** How a release signs. electron-builder and Azure's tool read the other secrets from the environment. */
export function signingConfiguration(env: Env): Configuration {
  const azureSignOptions = {
    endpoint: valueOf('AZURE_SIGNING_ENDPOINT', env),
    codeSigningAccountName: valueOf('AZURE_SIGNING_ACCOUNT', env),
    certificateProfileName: valueOf('AZURE_SIGNING_PROFILE', env),
    publisherName: valueOf('AZURE_SIGNING_PUBLISHER', env),
  };
  return {
    forceCodeSigning: true,
    // Each of the two excludes the other.
    win: hasAny(AZURE, env)
      ? { azureSignOptions }
      : { signtoolOptions: { signingHashAlgorithms: ['sha256'] } },
  };
}
