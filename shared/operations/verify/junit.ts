import { junitReport, type JunitCase } from '../../findings/junit'
import { PAYLOAD_FILE, presetFile } from '../../formats/preset/files'
import { reasonsOf, type VerifyResult } from './report'

export function verifyAsJunit(game: string, results: readonly VerifyResult[], pathPrefix = ''): string {
  return junitReport(
    `${game} round trips`,
    results.map((result) => toCase(result, pathPrefix)),
  )
}

function toCase(result: VerifyResult, pathPrefix: string): JunitCase {
  const { name, status, build, differences, error } = result
  const reasons = reasonsOf(result)
  const isKnown = result.baseline === 'known'
  const message = isKnown ? undefined : reasons[0]
  const expected = differences.filter((difference) => difference.expected)
  return {
    name,
    file: pathPrefix + presetFile(name, PAYLOAD_FILE),
    fault:
      message === undefined
        ? undefined
        : {
            kind: error ? 'error' : 'failure',
            type: error?.code ?? 'round-trip',
            message,
            details: reasons.join('\n'),
          },
    skipped: status === 'skipped' ? 'The run ended before its turn.' : undefined,
    output: [
      ...(build ? [`Build ${build}`] : []),
      ...(isKnown ? reasons.map((reason) => `Known: ${reason}`) : []),
      ...expected.map((one) => `As expected: ${one.message}`),
    ].join('\n'),
  }
}
