import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT_FILE } from '#shared/preset/files'
import { createFromTemplate } from '../project/create'
import { userFolder } from '../user-folder'

const SAMPLE_TEMPLATE = 'eternal'

/** The user's own copy of the sample project. It is made once, and keeps their edits. */
export async function prepareSample(): Promise<string> {
  const folder = join(userFolder(), 'sample')
  if (!existsSync(join(folder, PROJECT_FILE))) await createFromTemplate(folder, SAMPLE_TEMPLATE)
  return folder
}
