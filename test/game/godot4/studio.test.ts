import { describe, expect, test } from 'vitest'
import { filesIn } from '#test/support/project'
import { greetedPeer } from '../bridge-peer'
import { evaluate, exampleGame, exampleProject, godot4, hasGodot4 } from './godot4'

describe.skipIf(!hasGodot4)('the studio and Godot 4', () => {
  test('capture, edit, play, verify and games --test', async () => {
    const project = exampleProject()
    const peer = await greetedPeer(await godot4().start())
    const live = async () => JSON.parse((await peer.call('capture')).result.save)
    const { profile_id } = await live()

    expect(await project.run('capture', 'Ada')).toMatchObject({ status: 0 })
    expect(project.json('library/Ada/payload.json')).toMatchObject({ name: 'Ada', saved_at: 0 })
    expect(Object.values(filesIn(project.root)).join()).not.toContain(profile_id)

    const edits = { name: 'Zoë 🐉', coins: 250, bag: [{ item: 'rope', count: 4 }] }
    project.edit('library/Ada/payload.json', (save) => Object.assign(save, edits))
    expect(await project.run('play', 'Ada', '--start-node', 'cellar')).toMatchObject({ status: 0 })
    expect(await live()).toMatchObject({ ...edits, room: 'cellar', profile_id })
    expect((await project.run('verify', '--json')).json).toMatchObject({
      passed: true,
      presets: { length: 3 },
    })

    project.edit('library/Ada/payload.json', (save) => save.bag.push({ item: 'anchor', count: 1 }))
    const lossy = await project.run('verify', 'Ada')
    expect([lossy.status, lossy.stdout]).toEqual([1, expect.stringContaining('anchor')])

    const { status, json } = await project.run('games', '--test', '--json')
    expect([status, json.points.at(-1)]).toMatchObject([0, { id: 'describe', status: 'pass' }])
    expect(await project.run('sync', '--dry-run', '--exit-code')).toMatchObject({ status: 0 })
  })

  test('sync follows a change to the scripts', async () => {
    const [game, project] = [exampleGame(), exampleProject()]
    project.addPreset('Sailor', { version: 1, coins: 250, bag: [{ item: 'rope', count: 1 }] })
    const script = game
      .read('example/hero.gd')
      .replace('"rope": "Rope"', '"anchor": "Anchor"')
      .replace(
        '@export_range(0, 999, 1, "or_greater")',
        '@export var lamp_lit := false\n@export_range(0, 200)',
      )
    game.write('example/hero.gd', script)
    await godot4(game.root).start()

    const { status, json } = await project.run('sync', '--dry-run', '--exit-code', '--json')
    expect([status, json.tables]).toMatchObject([1, [{ added: ['anchor'], removed: ['rope'] }]])
    expect(json.schema.map(({ message }) => message)).toEqual([
      'Lamp lit is new.',
      'Coins: now has the maximum 200.',
    ])
    const breaks = json.breaks.filter(({ preset }) => preset === 'Sailor')
    expect(breaks.map(({ path }) => path).sort()).toEqual(['/bag/0/item', '/coins'])

    expect((await project.run('sync')).stdout).toContain('Synced with Lighthouse example-1.0.')
    expect(project.json('save.schema.json').properties.coins).toMatchObject({ title: 'Coins', maximum: 200 })
    expect(await project.run('sync', '--dry-run', '--exit-code')).toMatchObject({ status: 0 })
  })

  test('a schema is made from exported variables', () => {
    const declarations = `
enum Mood { CALM, VERY_ANGRY = 7, SAD }
class Pet:
  extends Resource
  @export var young: Array[Pet]
class Save:
  extends Node
  var not_saved := 1
  @export var mood := Mood.CALM
  @export_enum("red", "blue") var team := "red"
  @export_range(-0.5, 1.5) var luck := 0.25
  @export var place := Vector2.ZERO
  @export var scores: Dictionary[String, int]
  @export var pet := Pet.new()`
    expect(evaluate('  return SaveSchema.of(Save).properties', declarations)).toEqual({
      mood: {
        type: 'integer',
        default: 0,
        oneOf: [
          { const: 0, title: 'Calm' },
          { const: 7, title: 'Very Angry' },
          { const: 8, title: 'Sad' },
        ],
      },
      team: { type: 'string', default: 'red', enum: ['red', 'blue'] },
      luck: { type: 'number', default: 0.25, minimum: -0.5, maximum: 1.5 },
      place: {},
      scores: { type: 'object', additionalProperties: { type: 'integer' } },
      pet: { type: 'object', properties: { young: { type: 'array', items: { type: 'object' } } } },
    })
  })
})
