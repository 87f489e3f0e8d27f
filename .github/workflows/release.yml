# See docs/releasing.md. Each secret is given only to the steps that read it.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: npm ci
      - run: npm run release check "$GITHUB_REF_NAME"

  # This names all that is missing within minutes. Only the draft waits on it, so each system that can build does.
  secrets:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: npm ci
      - name: Check the secrets
        run: npm run release secrets
        env:
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_SIGNING_ENDPOINT: ${{ secrets.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_ACCOUNT: ${{ secrets.AZURE_SIGNING_ACCOUNT }}
          AZURE_SIGNING_PROFILE: ${{ secrets.AZURE_SIGNING_PROFILE }}
          AZURE_SIGNING_PUBLISHER: ${{ secrets.AZURE_SIGNING_PUBLISHER }}
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          GPG_PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}

  test:
    needs: check
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: npm ci

      - name: Build for Linux
        if: runner.os == 'Linux'
        run: npm run release build

      - name: Build and sign for Windows
        if: runner.os == 'Windows'
        run: npm run release build
        env:
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_SIGNING_ENDPOINT: ${{ secrets.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_ACCOUNT: ${{ secrets.AZURE_SIGNING_ACCOUNT }}
          AZURE_SIGNING_PROFILE: ${{ secrets.AZURE_SIGNING_PROFILE }}
          AZURE_SIGNING_PUBLISHER: ${{ secrets.AZURE_SIGNING_PUBLISHER }}
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
      - name: Verify the Authenticode signatures
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $patterns = 'release/*-x64-setup.exe', 'release/*-arm64-setup.exe',
            'release/*-x64-portable.exe', 'release/*-arm64-portable.exe',
            'release/win-unpacked/*.exe', 'release/win-arm64-unpacked/*.exe',
            'release/win-unpacked/*.dll', 'release/win-arm64-unpacked/*.dll'
          foreach ($pattern in $patterns) {
            $files = @(Get-Item $pattern)
            if ($files.Count -eq 0) { throw "Nothing matches $pattern" }
            foreach ($file in $files) {
              $signature = Get-AuthenticodeSignature -LiteralPath $file.FullName
              if ($signature.Status -ne 'Valid') { throw "$($file.Name): $($signature.StatusMessage)" }
              if (-not $signature.TimeStamperCertificate) { throw "$($file.Name) has no timestamp" }
              "$($file.Name) is signed by $($signature.SignerCertificate.Subject)"
            }
          }

      - name: Build, sign and notarise for macOS
        if: runner.os == 'macOS'
        run: npm run release build
        env:
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - name: Verify the app inside each macOS download
        if: runner.os == 'macOS'
        shell: bash
        run: |
          for download in release/*.zip release/*.dmg; do
            folder=$(mktemp -d)
            case "$download" in
              *.zip) ditto -x -k "$download" "$folder" ;;
              *.dmg) hdiutil attach -readonly -nobrowse -mountpoint "$folder" "$download" ;;
            esac
            app="$folder/Property Tycoon.app"
            codesign --verify --deep --strict --verbose=2 "$app"
            spctl --assess --type execute --verbose=2 "$app"
            xcrun stapler validate "$app"
          done

      - uses: actions/upload-artifact@v7
        with:
          name: downloads-${{ matrix.os }}
          if-no-files-found: error
          # So that the job can be run again.
          overwrite: true
          path: |
            release/property-tycoon-*
            !release/*.blockmap

  draft:
    needs: [secrets, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          pattern: downloads-*
          merge-multiple: true
          path: release
      - name: Add the npm package
        run: npm pack --pack-destination release
      - name: Sign the checksums
        run: npm run release sign release
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          GPG_PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}
      - name: Verify them, and draft the release
        run: |
          npm run --silent release verify release > notes.md
          gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag \
            --title "Property Tycoon ${GITHUB_REF_NAME#v}" --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
