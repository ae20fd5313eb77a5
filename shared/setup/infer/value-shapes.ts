import type { JsonValue } from '../../json/value'

const GUID_OR_HEX = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-f]{0,11}\d)[\da-f]{12}/i
const LONG_NUMBER = /\d{6}/
/** Letters and digits that alternate as no word does, such as "k3Jx9a2Q". */
const SCRAMBLED = /\d[a-z]{1,4}\d{1,4}[a-z]{1,4}\d|[a-z]\d{1,4}[a-z]{1,4}\d{1,4}[a-z]/i

export const EMAIL = /^[^\s@]{1,64}@[\w-]+(\.[\w-]+)*\.(?!png$|jpe?g$)[a-z]{2,}$/i
export const PLATFORM_ID =
  /^(\w+[:_])?(7656119\d{10}|25\d{14})$|^7656119\d{10}[/_][\w/]*$|^STEAM_\d:\d:\d+$|^\[U:1:\d+\]$/
export const WEB_TOKEN = /^(Bearer )?eyJ[\w-]+\.[\w-]+\.[\w-]*$/
export const HOME_FOLDER = /^([a-z]:[\\/]+Users|\/Users|\/home)[\\/]+[^\\/]+/i
export const SMALL_NUMBER = /^-?[\d.]{1,5}$/
export const NETWORK_ADDRESS =
  /^((25[0-5]|2[0-4]\d|1?\d?\d)(\.(?!$)|(:\d+)?$)){4}$|^([\da-f]{2}:){5}[\da-f]{2}$/i
/** A GUID, a database's object id or a platform's 64-bit id. */
export const LONG_ID = /^\{?[\da-f]{8}(-?[\da-f]{4}){6}\}?$|^(?=.*[a-f])(?=.*\d)[\da-f]{16,24}$|^\d{17,20}$/i
/** "QuietOtter77", but not "sword_01" or "Potion2". */
export const HANDLE = /^[a-z]{3}[a-z_]*[a-z][1-9]\d{1,3}$/i

/** Whether a value looks made up by a machine, unlike "Iron_Sword" or 12. */
export function looksGenerated(value: JsonValue): boolean {
  if (typeof value === 'number') return Number.isInteger(value) && Math.abs(value) >= 100_000
  if (typeof value !== 'string' || value.length > 200 || /\s/.test(value)) return false
  return GUID_OR_HEX.test(value) || LONG_NUMBER.test(value) || (value.length >= 8 && SCRAMBLED.test(value))
}

/** The ways in which games write "nothing here". */
export function isBlank(value: JsonValue): boolean {
  if (typeof value === 'number') return value === 0 || value === -1 || value === -(2 ** 31)
  return value === null || (typeof value === 'string' && /^([0{}-]*|-1|none|null)$/i.test(value))
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length
}
