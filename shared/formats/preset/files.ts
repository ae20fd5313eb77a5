export const PROJECT_FILE = 'preset-project.json'
export const LIBRARY_FOLDER = 'library'
export const CARD_FILE = 'preset.json'
export const PAYLOAD_FILE = 'payload.json'
export const CAPTURE_FILE = 'capture.json'
/** A variant's copy of its base's payload, as of its last update. */
export const BASED_ON_FILE = 'based-on.json'
/** The form of save file: a preset's own in its folder, and the project's beside the project file. */
export const FORM_FILE = 'form.json'

/** A preset's file, relative to the project and with forward slashes on every system. */
export function presetFile(name: string, file: string): string {
  return `${LIBRARY_FOLDER}/${name}/${file}`
}

/** The files of a preset's folder that a merge measures its payload from. */
export const BASE_FILES = [CAPTURE_FILE, BASED_ON_FILE]

/** These and the payload are one version: whatever restores or undoes one does so to all. */
export const SIDE_FILES = [...BASE_FILES, FORM_FILE]

export function isBaseFile(path: string): boolean {
  return BASE_FILES.includes(splitPresetFile(path)?.file ?? '')
}

/** What a merge leaves in a base file where the sides have none in common: a merge driver cannot delete a file. */
export const NO_CAPTURE = '{}\n'

/** The inverse of `presetFile`. Nothing for a file outside the library. */
export function splitPresetFile(path: string): { name: string; file: string } | undefined {
  const [top, name, ...rest] = path.split('/')
  return top === LIBRARY_FOLDER && name ? { name, file: rest.join('/') } : undefined
}
