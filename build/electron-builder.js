import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { NOTICES_FILE, SBOM_FILE } from './third-party.js'

// Electron's own switch for a runtime that is already on the machine, which spares the download.
const localRuntime = process.env.ELECTRON_OVERRIDE_DIST_PATH

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.preset-studio',
  productName: 'Preset Studio',
  directories: { output: 'release', buildResources: 'build' },
  icon: 'build/icon.png',
  files: ['dist/node', 'dist/renderer', 'presets', '!**/.preset-studio'],
  // Everything is bundled. Returning false stops electron-builder from rebuilding or copying node_modules.
  beforeBuild: () => false,
  // Outside the archive, where people and scanners can read them.
  extraResources: [
    { from: 'dist', to: '.', filter: [NOTICES_FILE, SBOM_FILE] },
    { from: 'build/bin', to: 'bin' },
  ],
  // A worker thread cannot load its script from the archive.
  asarUnpack: ['dist/node/worker*.cjs'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Flipping a fuse breaks Electron's own signature, and Apple Silicon starts nothing that is unsigned.
    resetAdHocDarwinSignature: true,
    // Runtimes before 29 lack this fuse.
    ...(localRuntime ? {} : { grantFileProtocolExtraPrivileges: false }),
  },
  ...(localRuntime && {
    electronDist: localRuntime,
    electronVersion: readFileSync(join(localRuntime, 'version'), 'utf8').trim().replace(/^v/, ''),
  }),
  win: { target: ['nsis', 'zip'] },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: { target: 'dmg', category: 'public.app-category.developer-tools' },
  linux: { target: ['AppImage', 'tar.gz'], category: 'Development', executableName: 'preset-studio' },
  publish: null,
}
