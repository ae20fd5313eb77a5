/** How a bridge did on one point of the protocol. */
export interface PointResult {
  id: string
  title: string
  status: 'pass' | 'fail' | 'skip'
  /** Why it failed or was skipped. */
  detail?: string
}

export interface BridgeTestReport {
  pid: number
  game: string
  passed: boolean
  points: PointResult[]
}

export function describePoints(points: readonly PointResult[]): string {
  const count = (wanted: PointResult['status']): number =>
    points.filter(({ status }) => status === wanted).length
  return `${count('pass')} passed, ${count('fail')} failed, ${count('skip')} skipped`
}
