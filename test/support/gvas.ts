// Builds GVAS files byte by byte, apart from the product's writer. Shared by vitest and Playwright, so it imports neither.

type Part = Buffer | Part[]

export const join = (...parts: Part[]) => Buffer.concat((parts as Buffer[][]).flat(Infinity) as Buffer[])

function packed(size: number, write: (bytes: Buffer) => unknown) {
  const bytes = Buffer.alloc(size)
  write(bytes)
  return bytes
}

export const u8 = (...values: number[]) => Buffer.from(values)
export const i32 = (value: number) => packed(4, (bytes) => bytes.writeInt32LE(value | 0))
export const i64 = (value: bigint | number) =>
  packed(8, (bytes) => bytes.writeBigInt64LE(BigInt.asIntN(64, BigInt(value))))
export const f32 = (value: number) => packed(4, (bytes) => bytes.writeFloatLE(value))
export const f64 = (value: number) => packed(8, (bytes) => bytes.writeDoubleLE(value))

export function str(text: string) {
  if (text === '') return i32(0)
  return /[\u0080-\uffff]/.test(text)
    ? join(i32(-text.length - 1), Buffer.from(`${text}\0`, 'utf16le'))
    : join(i32(text.length + 1), Buffer.from(`${text}\0`))
}

export const counted = (elements: Part[]) => join(i32(elements.length), elements)
export const fields = (...properties: Part[]) => join(properties, str('None'))

/** A type without "Property", such as 'Int', or one with its parameters, such as ['Array', ['Struct', 'Item']]. */
export type Type = string | [string, ...Type[]]

const PACKAGE_VERSIONS: Record<string, number> = { '5.3': 1009, '5.4': 1012, '5.6': 1017 }
const ENGINE_STRUCTS = /^(Vector|Quat|Guid|DateTime|Transform|Color|InstancedStruct|GameplayTagContainer)$/

/** Writes as one version of the engine does. */
export class Engine {
  private readonly ue5: number | undefined
  private readonly hasTrees: boolean

  constructor(readonly version: '4.18' | '4.27' | '5.3' | '5.4' | '5.6') {
    this.ue5 = PACKAGE_VERSIONS[version]
    this.hasTrees = (this.ue5 ?? 0) >= 1012
  }

  header(className = '/Script/Game.HeroSave') {
    const [major, minor] = this.version.split('.').map(Number)
    const versions = this.ue5 ? [i32(3), i32(522), i32(this.ue5)] : [i32(2), i32(522)]
    const custom = [i32(3), counted([[Buffer.alloc(16, 7), i32(1)]])]
    return join(
      Buffer.from('GVAS'),
      versions,
      u8(major!, 0, minor!, 0, 0, 0),
      i32(0),
      str('++Game'),
      custom,
      str(className),
    )
  }

  /** What an object serialises to, as in an actor's byte array. */
  object(...properties: Part[]) {
    return join(this.hasTrees ? u8(0) : [], fields(properties), i32(0))
  }

  save(...properties: Part[]) {
    return join(this.header(), this.object(properties))
  }

  property(name: string, type: Type, ...value: Part[]) {
    const bytes = join(value)
    return join(this.tag(name, type, bytes.length), bytes)
  }

  int = (name: string, value: number) => this.property(name, 'Int', i32(value))
  string = (name: string, value: string) => this.property(name, 'Str', str(value))
  bool = (name: string, value: boolean) => this.tag(name, 'Bool', 0, value)
  struct = (name: string, struct: string, ...value: Part[]) => this.property(name, ['Struct', struct], value)
  bytes = (name: string, bytes: Buffer) => this.property(name, ['Array', 'Byte'], i32(bytes.length), bytes)
  reals = (...values: number[]) => join(values.map(this.ue5 ? f64 : f32))

  structs(name: string, struct: string, elements: Part[]) {
    const all = join(elements)
    const inner = this.hasTrees ? [] : this.tag(name, ['Struct', struct], all.length)
    return this.property(name, ['Array', ['Struct', struct]], i32(elements.length), inner, all)
  }

  map(name: string, key: Type, value: Type, entries: Part[]) {
    return this.property(name, ['Map', key, value], i32(0), counted(entries))
  }

  softPath(packageName: string, asset: string, below = '') {
    const last = this.version === '5.6' ? [i32(below.length), Buffer.from(below)] : str(below)
    return join(this.ue5 ? [str(packageName), str(asset)] : str(`${packageName}.${asset}`), last)
  }

  private tag(name: string, type: Type, size: number, isTrue = false) {
    if (this.hasTrees) return join(str(name), tree(type), i32(size), u8(isTrue ? 16 : 0))
    const [kind, ...parameters] = [type].flat() as [string, ...Type[]]
    const extras: Record<string, () => Part> = {
      Struct: () => [str(parameters[0] as string), Buffer.alloc(16)],
      Bool: () => u8(Number(isTrue)),
      Byte: () => str((parameters[0] as string) ?? 'None'),
      Enum: () => str(parameters[0] as string),
    }
    const extra = extras[kind]?.() ?? parameters.map((each) => str(`${[each].flat()[0]}Property`))
    return join(str(name), str(`${kind}Property`), i32(size), i32(0), extra, u8(0))
  }
}

function tree(type: Type): Buffer {
  const [kind, ...parameters] = [type].flat() as [string, ...Type[]]
  const named = (name: string) =>
    join(
      str(name),
      counted([[str(ENGINE_STRUCTS.test(name) ? '/Script/CoreUObject' : '/Script/Game'), i32(0)]]),
    )
  const isNamed = ['Struct', 'Enum', 'Byte'].includes(kind)
  return join(
    str(`${kind}Property`),
    counted(parameters.map((each) => (isNamed ? named(each as string) : tree(each)))),
  )
}

export const STEAM_ID = '76561198012345678'

/** A small character, with a Blueprint's field names, an actor's own properties and a struct of the game's own. */
export function heroSave({
  gold = 112,
  items = ['sword', 'potion'],
  more = [] as Part[],
  ue = new Engine('5.4'),
} = {}) {
  const item = (id: string, index: number) =>
    fields(
      ue.property(`ItemId_2_${'A'.repeat(32)}`, 'Name', str(id)),
      ue.int(`Count_5_${'B'.repeat(32)}`, index + 1),
      ue.struct('Wear', 'PackedWear', Buffer.from(`${id}-wear`)),
    )
  return ue.save(
    ue.string('SteamId', STEAM_ID),
    ue.int('Gold', gold),
    ue.string('Motto', 'Onward'),
    ue.structs('Items', 'Item', items.map(item)),
    ue.bytes('Pet', ue.object(ue.string('Owner', STEAM_ID), ue.int('Loyalty', 3))),
    more,
  )
}
