import { junitReport, type JunitCase } from '../../findings/junit'
import { PAYLOAD_FILE, presetFile } from '../../formats/preset/files'
import { reasonsOf, type VerifyResult } from './report'

export function verifyAsJunit(game: string, results: readonly VerifyResult[]): string {
  return junitReport(`${game} round trips`, results.map(toCase))
}

function toCase(result: VerifyResult): JunitCase {
  const { name, status, build, differences, error } = result
  const reasons = reasonsOf(result)
  const [message] = reasons
  const expected = differences.filter((difference) => difference.expected)
  return {
    name,
    file: presetFile(name, PAYLOAD_FILE),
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
      ...expected.map((one) => `As expected: ${one.message}`),
    ].join('\n'),
  }
}
