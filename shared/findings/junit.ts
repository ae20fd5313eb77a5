import { groupBy } from '../base/group-by'
import { failsRun } from './baseline'
import type { Finding } from './finding'

export interface JunitCase {
  name: string
  file?: string | undefined
  /** `error` is for a case that could not be run at all. */
  fault?: { kind: 'failure' | 'error'; type: string; message: string; details: string } | undefined
  /** Why it was skipped. */
  skipped?: string | undefined
  output?: string | undefined
}

/** One test suite, with no times or host names, so that the same results give the same file. */
export function junitReport(suite: string, cases: readonly JunitCase[]): string {
  const count = (kind: string): number => cases.filter(({ fault }) => fault?.kind === kind).length
  const totals = { name: suite, tests: cases.length, failures: count('failure'), errors: count('error') }
  const skipped = cases.filter((testCase) => testCase.skipped !== undefined).length
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes(totals)}>`,
    `  <testsuite${attributes({ ...totals, skipped })}>`,
    ...cases.map((testCase) => `    ${caseElement(suite, testCase)}`),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n')
}

/** A case for each preset, and one for the project file if it has findings. */
export function findingsAsJunit(
  game: string,
  checked: readonly string[],
  findings: readonly Finding[],
  { strict = false, pathPrefix = '' } = {},
): string {
  const byPreset = groupBy(findings, ({ preset }) => preset)
  const lines = (some: readonly Finding[]): string =>
    some
      .map(
        ({ file, line, column, severity, code, path, message }) =>
          `${pathPrefix}${file}:${line}:${column}: ${severity}: ${message} [${code}] ${path}`,
      )
      .join('\n')
  const cases = [...(byPreset.has('') ? [''] : []), ...checked].map((preset): JunitCase => {
    const own = byPreset.get(preset) ?? []
    const failing = own.filter((finding) => failsRun(finding, strict))
    const [first] = failing
    return {
      name: preset || '(project)',
      file: first && pathPrefix + first.file,
      fault: first && { kind: 'failure', type: first.code, message: first.message, details: lines(failing) },
      output: lines(own.filter((finding) => !failsRun(finding, strict))),
    }
  })
  return junitReport(`${game} presets`, cases)
}

function caseElement(suite: string, { name, file, fault, skipped, output }: JunitCase): string {
  const children = [
    fault &&
      `<${fault.kind}${attributes({ type: fault.type, message: fault.message })}>${escape(fault.details)}</${fault.kind}>`,
    skipped !== undefined && `<skipped${attributes({ message: skipped })}/>`,
    output && `<system-out>${escape(output)}</system-out>`,
  ].filter(Boolean)
  const opening = `<testcase${attributes({ name, classname: suite, file })}`
  return children.length > 0 ? `${opening}>${children.join('')}</testcase>` : `${opening}/>`
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escape(String(value))}"`))
    .join('')
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** XML 1.0 cannot hold most control characters or half a surrogate pair, even escaped. */
function escape(text: string): string {
  return text
    .replace(/[&<>"]/g, (special) => ENTITIES[special] ?? '')
    .replace(/[^\P{Cc}\t\n\r]|\p{Surrogate}|[\ufffe\uffff]/gu, '\ufffd')
}
