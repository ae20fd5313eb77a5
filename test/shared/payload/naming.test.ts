import { describePlace } from '#shared/payload/naming'
import { Payload } from '#shared/payload/payload'
import { gameWith } from '#test/support/game-model'
import { expect, test } from 'vitest'

test("a map's entry that has no label yet is numbered, and its generated key stays hidden", () => {
  const accounts = { path: '/accounts', noun: 'account', generatedKey: true, label: 'name' }
  const save = { accounts: { a81f: { name: 'Vale' }, '7c02': {} } }
  const payload = Payload.read(JSON.stringify(save), gameWith({ collections: { accounts } }))
  expect(['a81f', '7c02'].map((key) => describePlace(payload, ['accounts', key]))).toEqual([
    'Vale',
    'Account 2',
  ])
})
