import { Misread, type ByteReader } from './bytes'

export const MAGIC = 'GVAS'

const UE5_SOFT_PATH_PACKAGES = 1007
const UE5_CONTROL_BYTE = 1011
const UE5_TYPE_TREES = 1012
const OPTIMIZED_CUSTOM_VERSIONS = 3
const CUSTOM_VERSION_BYTES = 20

/** The ways in which engine versions write the same property differently. */
export interface Dialect {
  /** From 5.4 a tag holds the whole type. */
  typeTrees: boolean
  /** From 5.4 a byte precedes an object's properties. */
  controlByte: boolean
  /** From 5.1 a soft reference has its package and its asset apart. */
  softPathPackages: boolean
  /** From 5.6 its last part is UTF-8 with no terminator. */
  utf8SubPaths: boolean
  /** From 5.0 vectors are made of doubles. */
  doubles: boolean
  /** From 4.23 a text with no history may hold a string. */
  invariantText: boolean
  /** From 4.19 number formats have the option AlwaysSign. */
  alwaysSign: boolean
}

export interface Header {
  dialect: Dialect
  /** Without its package. */
  className: string
}

export function readHeader(input: ByteReader): Header {
  if (input.textAt(input.skip(MAGIC.length), input.at) !== MAGIC) throw new Misread('there is no header', 0)
  const saveVersion = input.int32()
  if (saveVersion < 1 || saveVersion > 3)
    throw new Misread(`the save version is ${saveVersion}, and Unreal writes 1 to 3`, input.at - 4)
  input.int32()
  const ue5Version = saveVersion >= 3 ? input.int32() : undefined
  const engine = input.uint16() * 100 + input.uint16()
  // The patch number, the changelist and the branch.
  input.skip(6)
  input.string()
  if (saveVersion >= 2) {
    if (input.int32() !== OPTIMIZED_CUSTOM_VERSIONS)
      throw new Misread('the custom versions are in an unknown format', input.at - 4)
    input.skip(input.int32() * CUSTOM_VERSION_BYTES)
  }
  return {
    className: shortName(input.string()),
    dialect: {
      typeTrees: (ue5Version ?? 0) >= UE5_TYPE_TREES,
      controlByte: (ue5Version ?? 0) >= UE5_CONTROL_BYTE,
      softPathPackages: ue5Version === undefined ? engine >= 501 : ue5Version >= UE5_SOFT_PATH_PACKAGES,
      utf8SubPaths: engine >= 506,
      doubles: engine >= 500,
      invariantText: engine >= 423,
      alwaysSign: engine >= 419,
    },
  }
}

export function shortName(objectPath: string): string {
  return objectPath.slice(objectPath.lastIndexOf('.') + 1)
}
