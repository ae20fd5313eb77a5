import { z } from 'zod'
import { call } from './call'

export const artCalls = {
  /** The images in the project's art folder. */
  listArt: call(z.void()).returns<string[]>(),
  /** The images in a folder that the user is about to bring in, which `readArt` then gives with `isPreview`. */
  previewArt: call(z.object({ folder: z.string().min(1) })).returns<string[]>(),
  /** Each image in base64, or `null` if it cannot be read. */
  readArt: call(z.object({ files: z.array(z.string()), isPreview: z.boolean() })).returns<
    (string | null)[]
  >(),
}
