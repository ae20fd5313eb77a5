import { decodeSave } from '#services/sources/saves/save-file'
import { asNewFile } from '#shared/json/layout'
import { test } from '@playwright/test'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../support/folder'
import { Engine, fields, str } from '../support/gvas'
import { mediansOf, recordRow } from './support/rows'

const REAL_SAVE = join(ROOT, '../shared/saves/unreal/voyage-5.6.sav')

function world(actors: number) {
  const ue = new Engine('5.6')
  const actor = (index: number) =>
    fields(
      ue.property('Class', 'Name', str(`BP_Crate_${index % 40}_C`)),
      ue.struct('Location', 'Vector', ue.reals(index * 1.37, index / 7, 120)),
      ue.bytes('Data', ue.object(ue.int('Health', index), ue.bool('bOpen', index % 2 === 0))),
    )
  return ue.save(
    ue.structs(
      'Actors',
      'Actor',
      Array.from({ length: actors }, (_, index) => actor(index)),
    ),
  )
}

const timed = (work: () => unknown) => () => {
  const start = performance.now()
  work()
  return performance.now() - start
}

async function measure(work: string, file: Buffer) {
  const payload = asNewFile(decodeSave(file).text)
  const times = await mediansOf(31, {
    ours: timed(() => decodeSave(file)),
    against: timed(() => JSON.parse(payload)),
  })
  recordRow({ work, peer: '`JSON.parse` of its payload', unit: 'ms', atMost: 5, ...times })
}

test('decoding a binary save', async () => {
  await measure('Decoding a GVAS save of 20,000 actors', world(20_000))
  if (existsSync(REAL_SAVE)) await measure("Decoding a real game's, 7.9 MB unpacked", readFileSync(REAL_SAVE))
})
