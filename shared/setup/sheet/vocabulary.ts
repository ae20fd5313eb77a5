// What games in general call things. Each pattern is tested against a `phraseOf` a name or path.

import { humanize, singular } from '../../base/wording'
import { fromPointer } from '../../json/pointer'
import { wordsOf } from '../infer/words'

/** The names of fields that may hold x and y as a list. */
export const PAIR = /(pos|position|location|coord|coords|cell|size)$/i

/** "item/StackedCounts" becomes "item stacked count". */
export function phraseOf(path: string): string {
  return fromPointer(path)
    .flatMap((step, at, steps) =>
      /^[01]$/.test(step) && PAIR.test(steps[at - 1] ?? '') ? (step === '0' ? 'x' : 'y') : wordsOf(step),
    )
    .map((word) => (word.length > 3 ? singular(word) : word))
    .join(' ')
}

const word = (words: string): RegExp => new RegExp(`\\b(${words})\\b`)
const ending = (words: string): RegExp => new RegExp(`\\b(${words})$`)

const BELTS = 'belt|hotbar|hot bar|toolbar|quickbar|quick bar|quick slot|quickslot|potion'
const BAGS = 'inventory|inv|bag|backpack|pack|pouch|pocket'
const STORES = 'stash|storage|bank|chest|cargo|vault|locker|warehouse|container|grid'
const WORN = 'equipment|equipped|equip|gear|worn|loadout|armor|armour|outfit|paperdoll'

export const LISTS = {
  belt: word(BELTS),
  bag: word(BAGS),
  worn: word(WORN),
  container: word(`${BELTS}|${BAGS}|${STORES}|${WORN}`),
  items: ending(`${BELTS}|${BAGS}|${STORES}|${WORN}|item|loot|weapon|consumable`),
  owners: word(
    `character|party|member|hero|player|unit|companion|actor|pet|profile|tab|page|${BAGS}|${STORES}`,
  ),
  /** Lists of plain ids that make a character what it is. */
  traits: /^(relic|perk|skill|spell|ability|trait|upgrade|card|deck)$/,
  quests: word('quest|mission|objective|task|journal|contract'),
  map: word('map|node|location|region|zone|area|waypoint|world|stage|level|room'),
  modules: word('module|component|fragment|state'),
  /** Records whose fields are named after parts of the body, and are no equipment. */
  looks: word('appearance|look|customization|customisation|cosmetic|skin|color|colour|health|body|part|bone'),
  /** Records of the past, and stock that is not the character's. */
  aside: word(
    'metric|log|history|stat|statistic|seen|shop|vendor|trader|merchant|pool|reward|recipe|drop|dropped',
  ),
}

/** Where a role has several patterns, the earlier is the better evidence. */
export const FIELDS = {
  key: [ending('(instance|unique|entity) (id|guid)|uid|uuid'), /^(item )?(id|guid|key)$/],
  kind: [
    ending(
      '(def|definition|template|tpl|prototype|proto|prefab|base|archetype)( id| type| name| key| guid| path)?',
    ),
    /^(item )?(data )?(table )?row name$|^item( id| key| code| guid| type| entry| ref| path| class| tag( tag name)?)?$/,
    /^(item )?(data )?(id|code|key)$/,
    ending('(resource|asset|scene)( path| id| guid)?|row name'),
    /^(type|kind|entry|model)( id)?$/,
    /^((item|content|data) )?name$|^guid$/,
    /^(?!slot|parent|owner|container|instance|unique|entity)\w+ (id|type)$/,
  ],
  name: [/^((display|item|type|base) )?name$|^title$|^label$/],
  quantity: [
    ending('stack( object)?( count| size| amount)?|quantity|qty'),
    /^(item )?(count|amount|num|number)$/,
  ],
  x: [/^(?!.*\b(size|dimension|extent|scale)\b).*\b(x|col|column)$/],
  y: [/^(?!.*\b(size|dimension|extent|scale)\b).*\b(y|row)$/],
  cell: [ending('pos|position|location|coord|coordinate|cell|left|origin|anchor')],
  counter: [/\b(next|last) (\w+ )?u?id$|\bu?id counter$/],
  rotation: [ending('r|rot|rotation|rotated|turned|flipped|orientation')],
  index: [
    ending('(slot|cell|grid|left|socket|tile)( index| idx| id| number| no)?'),
    /^((inventory|bag) )?(index|idx|pos|position)$/,
  ],
  slot: [word('equip|equipped|equipment|worn|body part'), word('slot|socket')],
  place: [
    word('location|container|bag|storage|store|page|tab|panel|place|where|position|inventory|equipped'),
  ],
  parent: [word('parent|container|owner|inside|holder')],
  width: [ending('width|w|(size|dimension) x')],
  height: [ending('height|h|(size|dimension) y')],
  size: [ending('size|dimension|footprint')],
  columns: [ending('width|column|col|(size|dimension) x')],
  rows: [ending('height|row|(size|dimension) y')],
  stackLimit: [/\b(max|maximum) (stack|count|quantity|amount)|^stack( size| limit| max( size)?)?$/],
  state: [ending('state|status|phase'), ending('stage|progress')],
  moduleData: [ending('data|state|payload|json( string)?')],
  id: [ending('id|qid|key|tag|tag name|row name'), ending('name|quest|mission|node')],
}

export const STATES = {
  active: word('active|started|current|ongoing|progress|accepted|tracked'),
  done: word('completed?|done|finished|cleared|success|succeeded|conquered'),
  other: word('received|known|available|unlocked|offered|failed|abandoned|rewarded|turned|discovered'),
  reached: word('discovered|visited|unlocked|reached|revealed|explored'),
  unreached: word('locked|hidden|unknown|undiscovered|unavailable'),
}

/** What stands in an empty place, such as "Empty", "minecraft:air" or "Potion Slot". */
export const VACANCY = ending('empty|none|nothing|air|slot')

export const BODY_PARTS = word(
  'head|helm|helmet|hat|chest|body|torso|armor|armour|leg|feet|foot|boot|hand|glove|weapon|shield|offhand|mainhand|ring|neck|amulet|waist|back|cloak',
)

const FILLER =
  /^(data|list|array|entry|value|element|record|content|slot|info|all|common|gameplay|tag|dict|dictionary|instance|system|manager|saved?|m)$/

/** The words that say what the list at `path` is. A name such as "entries" leaves that to the step above. */
export function subjectOf(path: string): string {
  for (const step of fromPointer(path).reverse()) {
    const words = wordsOf(step)
    while (words.length > 0 && FILLER.test(singular(words.at(-1) ?? '')) && words.at(-2) !== 'quick')
      words.pop()
    if (words.length > 0) return words.join(' ').replace(/\binv\b/, 'inventory')
  }
  return ''
}

/** A heading for the list at `path`, or "" if no step of it means anything. */
export function titleOf(path: string): string {
  const subject = subjectOf(path)
  const own = wordsOf(fromPointer(path).at(-1) ?? '').join(' ')
  // "stateEntries" reads better whole than as "state", unless the rest names a container.
  return humanize(
    subject && own.startsWith(subject) && !LISTS.container.test(phraseOf(subject)) ? own : subject,
  )
}

/** Names for dotted ids, without the parts that all of them begin with. */
export function shortNames(ids: readonly string[]): string[] {
  const parts = ids.map((id) => id.split(/\.|::/))
  const shared = parts[0]?.findIndex((part, at) =>
    parts.some((other) => other[at] !== part || other.length === at + 1),
  )
  return parts.map((own) => humanize(own.slice(shared).join(' ')))
}
