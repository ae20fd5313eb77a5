import type { Problem } from '../findings/finding'
import type { GvasForm } from '../formats/gvas/form'
import { writeGvas } from '../formats/gvas/gvas'
import { describePlace } from '../payload/naming'
import type { Payload } from '../payload/payload'

/** The code of a value whose type another preset's form may know. */
export const UNKNOWN_TYPE = 'unknown-type'

/** The values that a binary save cannot hold. */
export function formProblems(payload: Payload, form: GvasForm): Problem[] {
  return writeGvas(payload.document.root, form).faults.map(({ path, message, lacksType }) => ({
    code: lacksType ? UNKNOWN_TYPE : 'unwritable',
    severity: 'error',
    path,
    message: `${describePlace(payload, path) || 'The payload'} ${message}${
      lacksType ? '. Capture a save that has it, or remove it.' : ', or the binary save cannot hold it.'
    }`,
  }))
}
