import { humanize } from '../base/wording'
import { identityOf, type BaselineState } from './baseline'
import type { Finding } from './finding'

const LEVELS = { error: 'error', warning: 'warning', info: 'note' }
const BASELINE_STATES = { new: 'new', known: 'unchanged', fixed: 'absent' }

export interface SarifOptions {
  toolVersion: string
  /** From the repository to the project: empty, or ending in a slash. */
  pathPrefix: string
  hash: (text: string) => string
}

/** SARIF 2.1.0, with every property that GitHub's code scanning requires. It holds no path of the machine's. */
export function findingsAsSarif(
  findings: readonly (Finding & { baseline?: BaselineState })[],
  { toolVersion, pathPrefix, hash }: SarifOptions,
): string {
  const codes = [...new Set(findings.map(({ code }) => code))]
  const uriBaseId = pathPrefix ? 'SRCROOT' : 'PROJECTROOT'
  const occurrences = new Map<string, number>()
  const results = findings.map((finding) => {
    const { preset, code, severity, message, file, line, column, path, subject, baseline } = finding
    const identity = identityOf(finding)
    occurrences.set(identity, (occurrences.get(identity) ?? 0) + 1)
    return {
      ruleId: code,
      ruleIndex: codes.indexOf(code),
      level: LEVELS[severity],
      // A name such as "[a](b)" would be shown as a link.
      message: { text: message.includes('](') ? message.replace(/[[\]\\]/g, '\\$&') : message },
      locations: [
        {
          physicalLocation: {
            artifactLocation: {
              uri: (pathPrefix + file).split('/').map(encodeURIComponent).join('/'),
              uriBaseId,
            },
            region: { startLine: line, startColumn: column, endLine: line, endColumn: column + 1 },
          },
        },
      ],
      // GitHub reads only this key. Ours is of the subject and not of the line, so that a reorder keeps its alerts.
      partialFingerprints: {
        primaryLocationLineHash: `${hash(identity).slice(0, 16)}:${occurrences.get(identity)}`,
      },
      baselineState: baseline && BASELINE_STATES[baseline],
      properties: { preset, path, subject },
    }
  })
  const base = pathPrefix ? 'The root of the repository.' : 'The folder of preset-project.json.'
  const run = {
    tool: { driver: { name: 'Preset Studio', version: toolVersion, rules: codes.map(ruleOf) } },
    originalUriBaseIds: { [uriBaseId]: { description: { text: base } } },
    columnKind: 'utf16CodeUnits',
    results,
  }
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`
}

function ruleOf(code: string): object {
  return {
    id: code,
    shortDescription: { text: humanize(code) },
    fullDescription: {
      text: `A preset or its project has the problem "${code}". The result says where and why.`,
    },
    help: {
      text: `Open the preset in Preset Studio, which lists the problem with its fix if it has one. "severities" in preset-project.json sets how serious "${code}" is.`,
    },
  }
}
