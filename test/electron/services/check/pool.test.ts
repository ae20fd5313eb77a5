import { CheckWorker } from '#services/check/check-worker'
import { checkPayloadJob } from '#services/check/payload-job'
import { CheckPool } from '#services/check/pool'
import { PayloadChecker } from '#shared/check/payload-checker'
import { minimalProject } from '#test/support/project'
import { expect, it, onTestFinished, vi } from 'vitest'

const SCHEMA = { type: 'object', properties: { gold: { type: 'integer', maximum: 100 } } }
const WORKERS = 3

/** Each has problems of its own, and some are large enough to be handed over rather than copied. */
const payloadText = (index: number) =>
  index % 17 === 0 ? `{"gold": ${index}` : JSON.stringify({ gold: index }).padStart(index % 5 ? 0 : 20_000)

async function poolOf(schema: unknown, inBackground: boolean) {
  const { game } = await minimalProject({}, schema).open()
  const pool = new CheckPool(game, inBackground, WORKERS)
  onTestFinished(() => pool.stop())
  pool.expect(Infinity)
  return { game, pool }
}

it.each([true, false])(
  'gives each payload its own problems on several workers (in background: %s)',
  async (inBackground) => {
    const sent = vi.spyOn(CheckWorker.prototype, 'check')
    onTestFinished(() => sent.mockRestore())
    const { game, pool } = await poolOf(SCHEMA, inBackground)
    const texts = Array.from({ length: 400 }, (_, index) => payloadText(index))
    const results = []
    for (const [index, text] of texts.entries())
      await pool.submit(Buffer.from(text), (problems) => (results[index] = problems))
    await pool.drain()

    const checker = new PayloadChecker(game)
    expect(results).toEqual(texts.map((source) => checkPayloadJob(checker, { source })))
    expect(new Set(sent.mock.contexts).size).toBe(WORKERS)
  },
)

it('fails, and does not hang, when no worker can compile the schema', async () => {
  const { pool } = await poolOf({ type: 'object', properties: { gold: { pattern: '(' } } }, true)
  const submitAll = async () => {
    for (let index = 0; index < 200; index++) await pool.submit(Buffer.from('{}'), () => undefined)
    await pool.drain()
  }
  await expect(submitAll()).rejects.toMatchObject({ code: 'invalid-project' })
})
