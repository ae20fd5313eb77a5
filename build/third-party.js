// Records which packages end up in the bundles, and writes their notices and a bill of materials.

import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import license from 'rollup-plugin-license'

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt'
export const SBOM_FILE = 'sbom.cdx.json'

export class ThirdPartyPackages {
  #byId = new Map()

  /** Sorted, so that the output does not depend on which bundle finished first. */
  get all() {
    return [...this.#byId.keys()].sort().map((id) => this.#byId.get(id))
  }

  /** A plugin for Rolldown or Vite. It fails the build if a bundled package has no licence text. */
  plugin() {
    const scanner = license({
      thirdParty: {
        includePrivate: true,
        multipleVersions: true,
        output: (packages) => packages.forEach((found) => this.#add(found)),
      },
    })
    return {
      ...scanner,
      // The scanner skips modules that add no JavaScript, which would leave out style sheets and their fonts.
      renderChunk(_code, { moduleIds }) {
        const modules = Object.fromEntries(moduleIds.map((id) => [id, { renderedLength: 1 }]))
        scanner.renderChunk('', { modules })
      },
    }
  }

  async writeNotices(folder) {
    const entries = this.all.map(({ name, version, license, licenseText, noticeText }) =>
      [`${name} ${version} (${license})`, licenseText.trim(), noticeText?.trim()]
        .filter(Boolean)
        .join('\n\n'),
    )
    const heading = 'This part of Preset Studio includes the following third-party work.'
    await writeFile(
      join(folder, NOTICES_FILE),
      `${[heading, ...entries].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
    )
  }

  /** CycloneDX, with no time or serial number, so that the build stays repeatable. */
  async writeSbom(folder, product) {
    const sbom = {
      bomFormat: 'CycloneDX',
      specVersion: '1.5',
      version: 1,
      metadata: { component: { type: 'application', name: product.name, version: product.version } },
      components: this.all.map(({ name, version, license }) => ({
        type: 'library',
        name,
        version,
        purl: `pkg:npm/${name.replace('@', '%40')}@${version}`,
        licenses: [{ expression: license }],
      })),
    }
    await writeFile(join(folder, SBOM_FILE), `${JSON.stringify(sbom, null, 2)}\n`)
  }

  #add(found) {
    const id = `${found.name} ${found.version}`
    if (!found.licenseText?.trim())
      throw new Error(`${id} is bundled, but has no licence text to ship with it.`)
    this.#byId.set(id, found)
  }
}
