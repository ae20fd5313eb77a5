import { StudioError } from '#shared/base/errors'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import type { StoredPreset } from '#shared/formats/preset/stored'
import { GameModel, type GameDefinition } from '#shared/formats/project/game-model'
import { Payload } from '#shared/payload/payload'
import { describeArtMatch } from '#shared/setup/art-match'
import type { SheetOptions, SheetProposal, SheetResult } from '#shared/setup/sheet/proposal'
import { proposeSheet } from '#shared/setup/sheet/propose'
import { withSettings } from '#shared/setup/sheet/settings-text'
import { projectWith, type Project } from '../project/project'
import { commit } from '../storage/commit'
import { readConfinedText } from '../storage/files/confined'
import { textChanges } from '../storage/text-change'
import { copyArt, planArt, type ArtPlan } from './art'
import { typicalPresets } from './samples'

export interface SheetPlan {
  /** The project with its sheet. */
  definition: GameDefinition
  proposal: SheetProposal
  art: ArtPlan | undefined
}

/** Works out the sheet and the art of the project at `root`, which need not exist yet. It writes nothing. */
export function planSheet(
  root: string,
  before: GameDefinition,
  samples: readonly StoredPreset[],
  options: SheetOptions,
): SheetPlan {
  const texts = samples.map(({ payloadText }) => payloadText)
  const { settings, proposal } = proposeSheet(before, texts, options)
  let art: ArtPlan | undefined
  if (options.art) {
    const game = new GameModel({ ...before, settings })
    art = planArt(
      { root, game },
      options.art,
      texts.map((text) => Payload.read(text, game)),
    )
    settings.art = art.settings
    proposal.art = describeArtMatch(art)
  }
  const definition = { ...before, settings }
  const [preset] = samples
  return {
    definition,
    art,
    proposal: { ...proposal, ...(options.preview && preset && { preview: { definition, preset } }) },
  }
}

/** Gives an existing project a character sheet, from its presets and catalog. What it already has stays. */
export async function setUpSheet(project: Project, options: SheetOptions): Promise<SheetResult> {
  const { root, game, settingsText } = project
  const samples = typicalPresets(project)
  if (samples.length === 0)
    throw new StudioError(
      'refused',
      'The sheet is worked out from presets of the current save version. Capture one first.',
    )
  const { definition, proposal, art } = planSheet(root, game.definition, samples, options)
  const text = withSettings(settingsText, game.settings, definition.settings)
  projectWith(root, text)
  const isChanged = text !== settingsText
  if (options.dryRun) return { ...proposal, isChanged, written: [] }
  if (art) copyArt(root, art)
  const result = await commit(project, () => {
    if (readConfinedText(root, PROJECT_FILE) !== settingsText)
      throw new StudioError('refused', `${PROJECT_FILE} changed meanwhile. Try again.`)
    return { label: 'Sheet set up', changes: textChanges(project, PROJECT_FILE, text) }
  })
  return { ...proposal, isChanged, ...result }
}
