appId: app.spell-ledger
productName: Spell Ledger
artifactName: spell-ledger-${version}-${os}-${arch}.${ext}

directories:
  buildResources: resources/icons
files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true

win:
  target: nsis

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
  # Ad hoc, for want of a certificate. The hardened runtime would refuse Electron's frameworks under such a signature.
  identity: '-'
  hardenedRuntime: false

linux:
  # Ubuntu 24.04 needs the .deb, whose AppArmor profile lets the sandbox start.
  target: [AppImage, deb]
  category: Game
  maintainer: Spell Ledger <packages@spell-ledger.invalid>

# A .deb must name a home page, and the project has none.
extraMetadata:
  homepage: https://spell-ledger.invalid
