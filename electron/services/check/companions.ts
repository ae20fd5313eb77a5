// The saves that a team commits beside a payload: its merge bases, and any that somebody has left in the folder.
// They are never cooked, so they are checked for identity alone.

import { unlessFailing } from '#shared/base/errors'
import { compareText } from '#shared/base/wording'
import type { Finding } from '#shared/findings/finding'
import { inPresetFile, type LocatedProblem } from '#shared/findings/locate'
import {
  BASE_FILES,
  BASED_ON_FILE,
  CAPTURE_FILE,
  CARD_FILE,
  FORM_FILE,
  PAYLOAD_FILE,
  presetFile,
} from '#shared/formats/preset/files'
import { extname } from 'node:path'
import { PresetFiles } from '../library/preset-files'
import type { Project } from '../project/project'
import type { PayloadJob } from './payload-job'

/** Also what a merge tool leaves behind, such as "payload.json.orig". */
const SAVE_NAME = /\.(jsonl?|sav|save)(\.|$)/i

const BASE_WORDS: Record<string, string> = {
  [CAPTURE_FILE]: 'the last capture',
  [BASED_ON_FILE]: 'the copy of its base',
}

export interface Companion {
  /** Its name in the preset's folder. */
  file: string
  role: NonNullable<PayloadJob['role']>
  bytes: Buffer
}

export interface CompanionProblems {
  file: string
  problems: readonly LocatedProblem[]
}

export function companionsOf(
  project: Project,
  name: string,
  files = new PresetFiles(project, name),
): Companion[] {
  const extension = extname(project.game.settings.save.form.fileName ?? '')
  const isSave = (file: string): boolean =>
    SAVE_NAME.test(file) || (extension !== '' && file.endsWith(extension))
  return files
    .list()
    .filter((file) => ![CARD_FILE, PAYLOAD_FILE, FORM_FILE].includes(file) && isSave(file))
    .sort(compareText)
    .flatMap((file) => {
      const bytes = unlessFailing(() => files.bytes(file))
      return bytes ? { file, bytes, role: BASE_FILES.includes(file) ? 'base' : 'attachment' } : []
    })
}

export function companionFindings(name: string, { file, problems }: CompanionProblems): Finding[] {
  const worded = (message: string): string =>
    file === FORM_FILE
      ? message
      : BASE_FILES.includes(file)
        ? `In ${BASE_WORDS[file]}: ${message}`
        : `In ${file}: ${message} Take that file out of the preset's folder.`
  return inPresetFile(name, presetFile(name, file), problems).map((finding) => ({
    ...finding,
    message: worded(finding.message),
  }))
}
