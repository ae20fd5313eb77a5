import { StudioError } from './errors'

const MEGABYTE = 1024 * 1024

export const MAX_SAVE_BYTES = 128 * MEGABYTE
export const MAX_ICON_BYTES = 8 * MEGABYTE
/** Room for the largest save, escaped as a JSON string, and a thumbnail. */
export const MAX_BRIDGE_MESSAGE_BYTES = 256 * MEGABYTE
/** For one archive. */
export const MAX_UNPACKED_BYTES = 1024 * MEGABYTE
/** For one archive, or the folders of one import. */
export const MAX_IMPORT_FILES = 10_000
export const MAX_NESTING_LEVELS = 500
/** Variants made in one step. */
export const MAX_MATRIX_SIZE = 500
/** For all the slow matches of one of a project's regular expressions. */
export const MAX_MATCHING_MS = 2000

export function tooLarge(what: string, limitBytes: number): StudioError {
  return new StudioError('limit-exceeded', `${what} is larger than the limit of ${limitBytes / MEGABYTE} MB.`)
}

export function tooManyFiles(what: string): StudioError {
  return new StudioError('limit-exceeded', `${what} holds more than the limit of ${MAX_IMPORT_FILES} files.`)
}

export function tooDeep(): StudioError {
  return new StudioError(
    'limit-exceeded',
    `The JSON is nested deeper than the limit of ${MAX_NESTING_LEVELS} levels.`,
  )
}
