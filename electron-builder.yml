# See docs/releasing.md. Build with `npm run package`, which also works offline.

# Upgrades find the old installation by this, so it must never change.
appId: game.propertytycoon.desktop
copyright: Copyright © The Property Tycoon developers
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: build/resources
# There is no updater: the game never uses the network.
publish: null
# The default AppImage runtime needs libfuse2, which Ubuntu no longer installs.
toolsets:
  appimage: 1.0.3

# Every dependency is already bundled into dist.
files:
  - dist
  - '!dist/{cli.js,.sources,THIRD-PARTY-LICENSES.txt}'
  - '!node_modules'
npmRebuild: false
extraResources:
  - from: LICENSE
    to: LICENSE.txt
  - from: dist/THIRD-PARTY-LICENSES.txt
    to: THIRD-PARTY-LICENSES.txt
# Chromium's own words, in each language that the game speaks.
electronLanguages: [en-GB, en-US, es, fr, de]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The game has no cookies, and encrypting them would make it ask for the player's keychain.
  enableCookieEncryption: false
  # Setting fuses breaks Electron's own signature, and Apple silicon runs nothing without one.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: tycoon
    name: Property Tycoon game
    description: Property Tycoon saved game
    mimeType: application/x-property-tycoon
    rank: Owner

win:
  icon: build/resources/icon.ico
  # Smart App Control checks every library that a program loads, and only the exe is signed by default.
  signExts: [.dll]
  target:
    - { target: nsis, arch: [x64, arm64] }
    - { target: portable, arch: [x64, arm64] }
nsis:
  buildUniversalInstaller: false
  artifactName: ${name}-${version}-${os}-${arch}-setup.${ext}
  oneClick: false
  # electron-builder supports file associations only in an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false
  differentialPackage: false
portable:
  buildUniversalInstaller: false
  artifactName: ${name}-${version}-${os}-${arch}-portable.${ext}
  # A folder for each launch, so that a second does not delete the first one's files. The option's own
  # documentation says false, but NsisTarget.js takes that for one folder a build.
  unpackDirName: true

mac:
  icon: build/resources/icon.icns
  category: public.app-category.board-games
  target:
    - { target: dmg, arch: [x64, arm64] }
    - { target: zip, arch: [x64, arm64] }
  hardenedRuntime: true
  entitlements: build/resources/entitlements.mac.plist
  entitlementsInherit: build/resources/entitlements.mac.plist
  notarize: true
  darkModeSupport: true
dmg:
  writeUpdateInfo: false

linux:
  icon: build/resources/icons
  executableName: property-tycoon
  syncDesktopName: true
  category: Game;BoardGame
  synopsis: A property-trading board game
  # Debian requires an address. This one is reserved, and reaches nobody.
  maintainer: The Property Tycoon developers <noreply@property-tycoon.invalid>
  desktop:
    entry:
      Name: Property Tycoon
      GenericName: Board game
      Keywords: board;dice;property;trading;
  target:
    - { target: tar.gz, arch: [x64, arm64] }
    - { target: AppImage, arch: [x64, arm64] }
    - { target: deb, arch: [x64, arm64] }
deb:
  packageCategory: games
  # The default list lacks the sound and graphics libraries, without which Electron does not start.
  depends:
    - libgtk-3-0t64 | libgtk-3-0
    - libasound2t64 | libasound2
    - libgbm1
    - libnss3
    - libxss1
    - libxtst6
  recommends: []
