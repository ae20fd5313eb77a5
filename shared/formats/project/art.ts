import { z } from 'zod'
import { isContainer, type JsonValue } from '../../json/value'
import type { CatalogEntry } from './catalog'

export const artSchema = z
  .looseObject({
    folder: z.string().min(1).describe('A folder of PNG, JPEG or WebP images, inside the project.'),
    column: z
      .string()
      .optional()
      .describe('The catalog field that names an image, if it is not called icon, image or the like.'),
  })
  .describe("The game's own pictures of its items, which the editor shows. They are never cooked.")

export type ArtSettings = z.infer<typeof artSchema>

export const IMAGE_FILE = /\.(png|jpe?g|webp)$/i
const IMAGE_FIELD = /icon|image|texture|sprite|picture|portrait|thumbnail|^art$/i
/** Words that an asset's name adds to the id, as in `T_UI_Sword` and `sword-icon`. */
const AFFIXES = /^((t|tx|tex|ui|ico|icon|img|spr) )+|( (ui|ico|icon|img|image))+$/g

/** What an entry's image may be called, best first. */
export function imageNamesOf(entry: CatalogEntry, column: string | undefined, table = ''): string[] {
  const named = Object.keys(entry).filter((field) => IMAGE_FIELD.test(field))
  const fields = column === undefined ? named : [column, ...named]
  const texts = fields.flatMap((field) => textsIn(entry[field] as JsonValue | undefined))
  return [...texts, `${table}/${entry.id}`, ...textsIn(entry.name)]
}

/** A Slate brush or a soft reference holds its texture's name inside a struct. */
function textsIn(value: JsonValue | undefined): string[] {
  if (typeof value === 'number') return [String(value)]
  if (typeof value === 'string') return value === '' || value === 'None' ? [] : [value]
  if (value === undefined || !isContainer(value)) return []
  return Object.values(value).flatMap((member) =>
    isContainer(member) || (typeof member === 'string' && member.includes('/')) ? textsIn(member) : [],
  )
}

/** The images of an art folder, looked up by a file name, an id or an Unreal asset path, in any case. */
export class ArtIndex {
  /** By each tail of a file's path, such as "weapons/sword" and "sword". */
  private readonly byPath = new Map<string, string>()
  private readonly byWords = new Map<string, string>()

  /** Where two `files` have one name, the one in the higher folder wins. */
  constructor(files: readonly string[]) {
    const paths = files.map((file) => ({ file, steps: stepsOf(file) }))
    for (const { file, steps } of paths.sort((a, b) => b.steps.length - a.steps.length)) {
      for (const tail of tailsOf(steps)) this.byPath.set(tail.toLowerCase(), file)
      this.byWords.set(wordsOf(steps.at(-1)), file)
    }
    this.byWords.delete('')
  }

  find(names: readonly string[]): string | undefined {
    for (const name of names) {
      const steps = stepsOf(name)
      const exact = tailsOf(steps).map((tail) => this.byPath.get(tail.toLowerCase()))
      const last = steps.at(-1) ?? ''
      // Neither "minecraft:stone" nor the tag "Item.Weapon.Sword" is likely to be a whole file name.
      const short = last.replace(/^.*[:.](?=\p{L})/u, '')
      const file = exact.find(Boolean) ?? this.byWords.get(wordsOf(last)) ?? this.byWords.get(wordsOf(short))
      if (file) return file
    }
    return undefined
  }
}

/** `Texture2D'/Game/UI/T_Axe.T_Axe'` and `Game\UI\T_Axe.png` both give Game, UI and T_Axe. */
function stepsOf(name: string): string[] {
  const path = /'(\/.+)'$/.exec(name)?.[1]?.replaceAll('"', '') ?? name
  return path
    .normalize()
    .replace(/\.(png|jpe?g|webp|tga|dds|psd|uasset)$/i, '')
    .replace(/(^|\/)([^/.]+)\.\2(_C)?$/i, '$1$2')
    .split(/[\\/]+/)
}

function tailsOf(steps: readonly string[]): string[] {
  return steps.map((_, start) => steps.slice(start).join('/'))
}

/** Equal for "Hand Axe", "hand_axe" and "T_HandAxe", but not for "1_12" and "11_2". */
function wordsOf(name = ''): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  return words
    .join(' ')
    .replace(AFFIXES, '')
    .replace(/(?<!\d) | (?!\d)/g, '')
}
