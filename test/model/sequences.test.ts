// Random sequences of what users do, against a simple model. For a longer search:
//   MODEL_SEED=7 MODEL_RUNS=500 npx vitest run test/model

import { filesIn } from '#test/support/project'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { COMMANDS, create, restoreDeleted, timesRun } from './commands'
import { DEVICE, DEVICE_RULE, FIRST_FACTS, Game } from './game'
import { checkInvariants, noFileHolds } from './invariants'
import { Model } from './model'
import { Studio } from './studio'

const { MODEL_SEED, MODEL_RUNS } = process.env

test(
  'no sequence of actions loses work or leaks identity',
  { timeout: MODEL_RUNS ? 0 : undefined },
  async () => {
    const game = await Game.start()
    const sequences = fc.commands(COMMANDS, { maxCommands: 50, size: 'max' })
    await fc.assert(
      fc.asyncProperty(fc.boolean(), sequences, async (startsOld, commands) => {
        game.restart()
        const world = { model: new Model(), studio: await Studio.create(), game }
        await create(world, 'Ash', false, startsOld ? FIRST_FACTS : undefined)
        await fc.asyncModelRun(() => ({ model: world.model, real: world }), commands)

        for (const life of world.model.deleted) await restoreDeleted(world, life)
        world.model.tab = undefined
        await checkInvariants(world, { files: {}, states: [] })

        // The history rightly keeps what was there before the rule, so this looks at the library alone.
        await world.studio.addStripRuleAndFix(DEVICE_RULE)
        noFileHolds(filesIn(world.studio.folder.path('library')), DEVICE)
      }),
      { numRuns: Number(MODEL_RUNS ?? 30), ...(MODEL_SEED && { seed: Number(MODEL_SEED) }) },
    )
    expect([...timesRun].filter(([, count]) => count === 0)).toEqual([])
  },
)
