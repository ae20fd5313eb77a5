import { PresetFiles } from '#services/library/preset-files'
import { applySplice, spliceBetween } from '#shared/base/splice'
import { setField } from '#shared/json/patch'
import { sampleProject } from '#test/support/project'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ref } from 'vue'
import { joinCommand, splitCommand } from '../../renderer/features/window/command-words'
import { OpenPreset } from '../../renderer/stores/open-preset'

async function opener(name = 'Ashen_Knight') {
  const project = await sampleProject().open()
  const stored = new PresetFiles(project, name).stored()
  return () => new OpenPreset(stored, project.game, { all: () => [], active: ref('card') })
}

test('any mix of edits undoes to the saved bytes, and redoes to the edited ones', async () => {
  const open = await opener()
  const edits: ((preset: OpenPreset, value: number) => unknown)[] = [
    (preset, value) =>
      preset.payload && preset.editPayload([setField(['craftingResource'], value)], 'Set', 'drag'),
    (preset, value) => preset.payload && preset.editPayload([setField([`extra${value}`], [value])], 'Add'),
    (preset, value) => preset.editCard({ order: value }, 'Order', 'order'),
    (preset, value) =>
      preset.setPayloadText(preset.payloadText.slice(0, value) + ' ' + preset.payloadText.slice(value)),
    (preset, value) =>
      preset.setPayloadText(preset.payloadText.slice(0, value) + preset.payloadText.slice(value + 1)),
    (preset) => preset.undo(),
  ]
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(2000))), (steps) => {
      const preset = open()
      for (const [edit, value] of steps) edit(preset, value)
      while (preset.history.nextRedo) preset.redo()
      const edited = preset.texts
      while (preset.history.nextUndo) preset.undo()
      expect(preset.isDirty).toBe(false)
      while (preset.history.nextRedo) preset.redo()
      expect(preset.texts).toEqual(edited)
    }),
  )
})

test('edits with one key are one step until the gesture ends', async () => {
  const preset = (await opener())()
  for (const notes of ['a', 'ab']) preset.editCard({ notes }, 'Type', 'notes')
  preset.endGesture()
  for (const notes of ['abc', 'abcd']) preset.editCard({ notes }, 'Type', 'notes')
  preset.undo()
  expect(preset.card?.notes).toBe('ab')
  preset.undo()
  expect(preset.isDirty).toBe(false)
})

test('half-typed JSON is kept as it is', async () => {
  const preset = (await opener())()
  preset.setPayloadText('{"items": [')
  expect([preset.payloadText, preset.payload, preset.syntaxFailure?.code]).toEqual([
    '{"items": [',
    undefined,
    'unreadable',
  ])
})

test('a locked payload refuses edits, and its card does not', async () => {
  const preset = (await opener('QA_Duplicate_Item'))()
  expect([
    preset.editPayload([setField(['craftingResource'], 1)], 'Set'),
    preset.setPayloadText('{}'),
    preset.isDirty,
  ]).toEqual([false, false, false])
  preset.editCard({ locked: null })
  expect(preset.setPayloadText('{}')).toBe(true)
})

test('a splice turns one text into another, and its inverse turns it back', () => {
  const padding = fc.nat(9000).map((length) => 'a'.repeat(length))
  fc.assert(
    fc.property(padding, fc.string(), fc.string(), padding, (head, old, fresh, tail) => {
      const splice = spliceBetween(head + old + tail, head + fresh + tail)
      const { text, inverse } = applySplice(head + old + tail, splice)
      expect([text, applySplice(text, inverse).text]).toEqual([head + fresh + tail, head + old + tail])
      expect(splice.text.length).toBeLessThanOrEqual(fresh.length)
    }),
  )
})

test('a check-out command keeps a quoted Windows path whole', () => {
  const line = '"C:\\Program Files\\Perforce\\p4.exe" edit -c default'
  expect(splitCommand(line)).toEqual(['C:\\Program Files\\Perforce\\p4.exe', 'edit', '-c', 'default'])
  expect(joinCommand(splitCommand(line))).toBe(line)
})
