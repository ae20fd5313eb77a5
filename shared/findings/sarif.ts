import type { Finding } from './finding'

const LEVELS = { error: 'error', warning: 'warning', info: 'note' }

/** SARIF 2.1.0. Paths are relative to the project, so the report holds none of the machine's. */
export function findingsAsSarif(findings: readonly Finding[], toolVersion: string): string {
  const codes = [...new Set(findings.map(({ code }) => code))]
  const results = findings.map(({ preset, code, severity, message, file, line, column, path, subject }) => ({
    ruleId: code,
    ruleIndex: codes.indexOf(code),
    level: LEVELS[severity],
    message: { text: message },
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: file.split('/').map(encodeURIComponent).join('/'),
            uriBaseId: 'PROJECTROOT',
          },
          region: { startLine: line, startColumn: column },
        },
      },
    ],
    properties: { preset, path, subject },
  }))
  const run = {
    tool: { driver: { name: 'Preset Studio', version: toolVersion, rules: codes.map((id) => ({ id })) } },
    originalUriBaseIds: { PROJECTROOT: { description: { text: 'The folder of preset-project.json.' } } },
    columnKind: 'utf16CodeUnits',
    results,
  }
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`
}
