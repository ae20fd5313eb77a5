import type { Reporter, TestCase } from '@playwright/test/reporter'
import { availableParallelism, cpus } from 'node:os'
import type { Row } from './rows'

export default class TableReporter implements Reporter {
  rows: Row[] = []

  onTestEnd({ annotations }: TestCase) {
    this.rows.push(
      ...annotations.filter(({ type }) => type === 'row').map(({ description }) => JSON.parse(description!)),
    )
  }

  onEnd() {
    const lines = this.rows.map(({ work, peer, ours, against, unit, atMost }) => {
      const amount = (value: number) =>
        `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`
      const ratio = ours / against
      return `| ${work} | ${amount(ours)} | ${peer}: ${amount(against)} | ${ratio.toFixed(2)} | ${atMost} | ${ratio <= atMost ? 'met' : '**missed**'} |`
    })
    console.log(`\n${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`)
    console.log(
      ['| Work | Ours | Against | Ratio | Target | |', '|---|---|---|---|---|---|', ...lines].join('\n'),
    )
  }
}
