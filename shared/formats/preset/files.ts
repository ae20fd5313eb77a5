export const PROJECT_FILE = 'preset-project.json'
export const LIBRARY_FOLDER = 'library'
export const CARD_FILE = 'preset.json'
export const PAYLOAD_FILE = 'payload.json'
export const CAPTURE_FILE = 'capture.json'

/** A preset's file, relative to the project and with forward slashes on every system. */
export function presetFile(name: string, file: string): string {
  return `${LIBRARY_FOLDER}/${name}/${file}`
}
