appId: app.skymarshal.desktop
productName: Skymarshal
icon: resources/icons/icon.png
directories:
  output: dist
  buildResources: resources/icons
# Everything is bundled into these folders, so there is nothing to rebuild.
files:
  - out/{main,preload,renderer}/**
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, tar.gz]
  category: Game
mac:
  target: [dmg]
  category: public.app-category.role-playing-games
win:
  target: [nsis]
nsis:
  oneClick: false
  deleteAppDataOnUninstall: false
