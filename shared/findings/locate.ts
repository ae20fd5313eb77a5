import type { Failure } from '../base/errors'
import type { JsonDocument } from '../json/document'
import { toPointer, type Path } from '../json/pointer'
import { positionFinder } from '../json/position'
import { subjectOf } from '../payload/naming'
import type { Payload } from '../payload/payload'
import type { Finding, Problem } from './finding'

/** A finding that depends on a file's content alone, whichever preset holds it. */
export type LocatedProblem = Omit<Finding, 'preset' | 'file'>

/** Gives each problem its pointer, subject, line and column, in the order of `problems`. */
export function locateProblems(
  document: JsonDocument,
  problems: readonly Problem[],
  subject = (path: Path): string => path.join('.'),
): LocatedProblem[] {
  if (problems.length === 0) return []
  const positionAt = positionFinder(document.text)
  return problems.map(({ code, severity, path, message }) => {
    const location = document.locate(path)
    return {
      code,
      severity,
      path: toPointer(location.path),
      subject: subject(path),
      message,
      ...positionAt(location.start),
    }
  })
}

export function locatePayloadProblems(payload: Payload, problems: readonly Problem[]): LocatedProblem[] {
  return locateProblems(payload.document, problems, (path) => subjectOf(payload, path))
}

/** The problem of a file that could not be read at all. */
export function failureProblem({ code, message, line = 1, column = 1 }: Failure): LocatedProblem {
  return {
    code: code === 'unsupported-version' ? code : 'unreadable',
    severity: 'error',
    path: '',
    subject: '',
    message,
    line,
    column,
  }
}

export function inPresetFile(preset: string, file: string, problems: readonly LocatedProblem[]): Finding[] {
  return problems.map(({ line, column, ...problem }) => ({ preset, ...problem, file, line, column }))
}
