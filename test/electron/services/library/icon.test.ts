import { decodeThumbnail, toIcon } from '#services/library/icon'
import { JPEG, jpegSegment, jpegWith, PNG, pngWith } from '#test/support/images'
import { expect, it } from 'vitest'

const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex')
/** Little-endian: an artist, "kim", and an orientation. */
const exifWith = (orientation: number) =>
  hex(`4949 2a00 08000000 0200 3b01 0200 04000000 6b696d00 1201 0300 01000000 0${orientation}000000 00000000`)
const TURNED = hex('4d4d 002a 00000008 0001 0112 0003 00000001 00060000 00000000')
const exifSegment = (exif: Buffer) => jpegSegment(0xe1, Buffer.concat([Buffer.from('Exif\0\0'), exif]))

it("takes a PNG's text, time and trailing data, and leaves its pixels and colours", () => {
  const colours = { gAMA: hex('0000b18f'), iCCP: 'profile\0\0data' }
  const dirty = pngWith({
    tEXt: 'Author\0kim',
    ...colours,
    zTXt: 'a',
    iTXt: 'b',
    tIME: 'c',
    prVt: 'kim',
    eXIf: exifWith(1),
  })
  expect(toIcon(Buffer.concat([dirty, Buffer.from('kim')]))).toEqual({
    bytes: pngWith(colours),
    extension: 'png',
    hadMetadata: true,
  })
})

it("takes a JPEG's Exif, XMP, comments and previews, and leaves its pixels and colours", () => {
  const colours = [jpegSegment(0xe2, 'ICC_PROFILE\0data'), jpegSegment(0xee, 'Adobe\0d\0\0\0\0\x01')]
  const jfif = (preview: string) => jpegSegment(0xe0, hex(`4a46494600 0101 00 0001 0001 ${preview}`))
  const metadata = [
    exifSegment(exifWith(1)),
    jpegSegment(0xe1, 'xmp kim'),
    jpegSegment(0xed, JPEG),
    jpegSegment(0xfe, 'kim'),
  ]
  const dirty = Buffer.concat([jpegWith(jfif('0101 6b696d'), ...metadata, ...colours), Buffer.from('kim')])
  expect(toIcon(dirty).bytes).toEqual(jpegWith(jfif('0000'), ...colours))
})

it('keeps which way is up, and finds nothing more to take the second time', () => {
  const jpeg = toIcon(jpegWith(exifSegment(exifWith(6)))).bytes
  expect(jpeg).toEqual(jpegWith(exifSegment(TURNED)))
  const png = Buffer.from(toIcon(pngWith({ eXIf: exifWith(6) })).bytes)
  expect(png.includes(Buffer.concat([Buffer.from('eXIf'), TURNED, hex('d6674b69')]))).toBe(true)
  for (const bytes of [jpeg, png, PNG, JPEG])
    expect(toIcon(bytes)).toMatchObject({ bytes, hadMetadata: false })
})

it.each([
  ['PNG', PNG],
  ['JPEG', jpegWith(jpegSegment(0xed, JPEG))],
])('refuses a %s that is cut off anywhere', (kind, image) => {
  for (let length = 4; length < image.length; length++)
    expect(() => toIcon(image.subarray(0, length))).toThrow(`is a ${kind} image that is cut off or damaged`)
})

it('cleans a thumbnail in each form that a source gives', () => {
  const dirty = pngWith({ tEXt: 'Author\0kim' })
  for (const picture of [dirty, dirty.toString('base64'), [...dirty]])
    expect(decodeThumbnail(picture)?.bytes).toEqual(PNG)
})
