import { StudioError, EXIT_STATUS, type Failure } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import type { BaselineState } from '#shared/findings/baseline'
import { countSeverities, type Finding } from '#shared/findings/finding'
import type { PresetOutcome, WriteResult } from '#shared/formats/preset/stored'
import type { CommonOptions } from './command'

/** A command's result in both of its forms. */
export interface Report {
  json: object
  /** Each entry is one line, whatever users' text it holds. */
  lines: readonly string[]
  /** The data has errors: exit status 1. */
  failed?: boolean
}

export function report(options: CommonOptions, { json, lines, failed }: Report): void {
  if (options.json) process.stdout.write(`${JSON.stringify(json, null, 2)}\n`)
  else process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''))
  if (failed) process.exitCode = 1
}

/** `details` go into the JSON document beside `error`. */
export function reportFailure(options: CommonOptions, error: Failure, details: object = {}): void {
  if (options.json) report(options, { json: { error, ...details }, lines: [] })
  else warn(`error: ${error.message}`)
  process.exitCode = EXIT_STATUS[error.code]
}

export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`)
}

/** Users' text must not move the cursor, change colours or forge a line of a log. */
function printable(text: string): string {
  return text
    .replace(/\r?\n/g, ' ')
    .replace(/[^\P{Cc}\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`)
}

export function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = []
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)))
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}

/** In the `file:line:column` form that editors and CI logs turn into links. */
export function findingLines(findings: readonly (Finding & { baseline?: BaselineState })[]): string[] {
  return findings.map(
    ({ file, line, column, severity, code, message, expected, baseline }) =>
      `${file}:${line}:${column}: ${severity}: ${message.replace(`${file}: `, '')} [${code}${expected ? ', expected' : ''}${baseline ? `, ${baseline}` : ''}]`,
  )
}

export function findingTotals(findings: readonly Finding[]): string {
  const { error, warning } = countSeverities(findings)
  const expected = findings.filter((finding) => finding.expected).length
  return `${countOf(error, 'error')}, ${countOf(warning, 'warning')}${expected > 0 ? `, ${countOf(expected, 'expected problem')}` : ''}`
}

export function outcomeLines(outcomes: readonly PresetOutcome[]): string[] {
  return outcomes.map(({ name, status, error }) => `${name}: ${status}${error ? `. ${error.message}` : ''}`)
}

export function undoLines({ changeId }: WriteResult): string[] {
  return changeId ? [`To take this back: preset-studio restore --change ${changeId}`] : []
}

/** How the report of a command with --dry-run ends. */
export function closingLines(result: WriteResult, dryRun: boolean | undefined): string[] {
  return dryRun ? ['Nothing was written.'] : undoLines(result)
}

/** Runs `work` with a counter on stderr, but only on a terminal: a log would fill with it. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process
  const clearLine = '\r\x1b[K'
  let shownAt = 0
  try {
    return await work((done, total) => {
      if (!stderr.isTTY || Date.now() - shownAt < 80) return
      shownAt = Date.now()
      stderr.write(`${clearLine}${label} ${done}/${total}`)
    })
  } finally {
    if (shownAt) stderr.write(clearLine)
  }
}

export const EXIT_CODE_HELP = 'with --dry-run: exit with 1 if anything would change'

/** After a real run, status 1 would read as a failure to write. */
export function assertExitCodeIsDry({ exitCode, dryRun }: { exitCode?: boolean; dryRun?: boolean }): void {
  if (exitCode && !dryRun) throw new StudioError('usage', '--exit-code needs --dry-run.')
}
