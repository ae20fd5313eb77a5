import { readSaveFile } from '#services/sources/saves/game-file'
import { decodeSave, encodeSave } from '#services/sources/saves/save-file'
import { decodeText } from '#services/storage/files/text'
import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES } from '#shared/base/limits'
import { ENCODINGS } from '#shared/formats/project/save-form'
import { scratchFolder } from '#test/support/scratch'
import fc from 'fast-check'
import lzString from 'lz-string'
import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateRawSync, deflateSync, gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'

const SAVE = '{"name":"Zoë 剣士 🐉","seed":9007199254740993,"ratio":1.0,"quote":"\\u0027"}'
const bytes = (text: string) => Buffer.from(text)
const base64 = (data: Buffer) => bytes(data.toString('base64'))
const utf16 = (text: string) => Buffer.from(text, 'utf16le')

describe('file forms', () => {
  it.each([
    ['plain', bytes(SAVE), SAVE, {}],
    ['UTF-8 with a BOM', bytes(`\ufeff${SAVE}`), SAVE, { byteOrderMark: true }],
    ['UTF-16 LE', utf16(`\ufeff${SAVE}`), SAVE, { encoding: 'utf-16le', byteOrderMark: true }],
    ['UTF-16 BE without a BOM', utf16(SAVE).swap16(), SAVE, { encoding: 'utf-16be' }],
    ['a header', bytes(`# version 12\n${SAVE}\n`), SAVE, { header: '# version 12\n', trailer: '\n' }],
    ['a header in brackets', bytes(`[SAVE 3]\n${SAVE}`), SAVE, { header: '[SAVE 3]\n' }],
    ['a trailing NUL', bytes(`${SAVE}\0`), SAVE, { trailer: '\0' }],
    ['lines', bytes('{"a":1}\r\n{"a":2}'), '[{"a":1},{"a":2}]', { lines: true, lineEnd: '\r\n' }],
    [
      'bare keys',
      bytes('{"m":{7:2,-3:1},"s":"{7:2}"}'),
      '{"m":{"7":2,"-3":1},"s":"{7:2}"}',
      { bareKeys: true },
    ],
    [
      'bare and quoted keys',
      bytes('{"m":{7:2},"q":[{"7":2}]}'),
      '{"m":{"7":2},"q":[{"7":2}]}',
      { bareKeys: true, quotedKeys: ['/q/*'] },
    ],
    ['gzip', gzipSync(SAVE), SAVE, { wrappers: ['gzip'] }],
    ['zlib', deflateSync(SAVE), SAVE, { wrappers: ['zlib'] }],
    ['raw deflate', deflateRawSync(SAVE), SAVE, { wrappers: ['deflate'] }],
    ['base64', base64(bytes(SAVE)), SAVE, { wrappers: ['base64'] }],
    ['base64 of gzip', base64(gzipSync(SAVE)), SAVE, { wrappers: ['base64', 'gzip'] }],
    ['lz-string', bytes(lzString.compressToBase64(SAVE)), SAVE, { wrappers: ['lz-string'] }],
    ['lz-string of a list', bytes(lzString.compressToBase64('[1]')), '[1]', { wrappers: ['lz-string'] }],
    [
      'zlib written as text',
      bytes(deflateSync(SAVE).toString('latin1')),
      SAVE,
      { wrappers: ['byte-text', 'zlib'] },
    ],
    ['a save in a JSON string', bytes(JSON.stringify(SAVE)), SAVE, { wrappers: ['json-string'] }],
    ['tabs and CRLF', bytes('{\r\n\t"a": 1\r\n}'), '{\r\n\t"a": 1\r\n}', { indent: '\t', lineEnd: '\r\n' }],
  ])('reads %s and writes the same bytes back', (_name, file, text, form) => {
    const save = decodeSave(file)
    expect(save).toEqual({ text, form: { indent: '', ...form } })
    expect(encodeSave(save.text, save.form)).toEqual(file)
  })

  it('takes a single line for a list of one where the game saves lines', () => {
    expect(decodeSave(bytes('{"a":1}\n'), { lines: true }).text).toBe('[{"a":1}]')
  })

  it('brings any JSON back from any form', () => {
    const key = fc.oneof(fc.string(), fc.integer().map(String))
    const records = fc.array(fc.dictionary(key, fc.jsonValue({ maxDepth: 2 })), {
      minLength: 1,
      maxLength: 3,
    })
    const forms = fc.record({
      wrappers: fc.array(fc.constantFrom('gzip', 'zlib', 'base64', 'base64url'), {
        maxLength: 2,
      }),
      encoding: fc.constantFrom(...ENCODINGS),
      byteOrderMark: fc.boolean(),
      header: fc.constantFrom('', '# version 12\n', '3\r\n'),
      lines: fc.boolean(),
      bareKeys: fc.boolean(),
      indent: fc.constantFrom('', '\t', '  '),
      trailer: fc.constantFrom('', '\n', '\0'),
    })
    fc.assert(
      fc.property(records, forms, (value, form) => {
        const json = JSON.stringify(value)
        expect(JSON.parse(decodeSave(encodeSave(json, form), form).text)).toEqual(JSON.parse(json))
      }),
      { numRuns: 1000 },
    )
  })
})

describe('what is refused', () => {
  it.each([
    ['GVAS\x03\0\0\0', /binary Unreal save \(GVAS\)/],
    ['\x01\x02\x03\x04\x05\x06', /binary or encrypted/],
    ['', /empty/],
    ['hello', /unexpected "h\w*" at line 1, column 1/],
    ['// mine\n{"a":1}', /comments.* line 1, column 1/],
    ['<<<<<<< HEAD\n{"a":1}', /conflict marker/],
    ['# version 12\n{"a":1,\n}', /trailing comma.* line 3, column 1/],
    ['{7:nan,3:none}', /"n".* line 1, column 10/],
    ['{"a":1}\n{"a":2}\n{"a"', /cut short at line 3, column 5/],
  ])('%j', (text, message) => {
    expect(() => decodeSave(bytes(text))).toThrow(message)
  })

  it('names a binary save inside a wrapper', () => {
    expect(() => decodeSave(gzipSync('GVAS\x03\0\0\0'))).toThrow(/GVAS/)
  })

  it('says that compressed data is cut short', () => {
    expect(() => decodeSave(gzipSync(SAVE).subarray(0, 30))).toThrow('The gzip data is cut short.')
  })

  it('stops unpacking at the size limit', () => {
    const bomb = Buffer.concat(Array(MAX_SAVE_BYTES / 2 ** 20 + 1).fill(gzipSync(Buffer.alloc(2 ** 20, ' '))))
    expect(() => decodeSave(bomb)).toThrow(expect.objectContaining({ code: 'limit-exceeded' }))
  })

  it('places invalid bytes and never replaces them', () => {
    expect(() => decodeText(Buffer.from('{\n"name":"Zoë"}', 'latin1'))).toThrow(/UTF-8 at line 2, column 11/)
    expect(() => decodeText(utf16('\ufeff{"a"').subarray(0, 7))).toThrow(/cut short/)
  })

  it('refuses a missing or oversized file without reading it', async () => {
    const file = join(scratchFolder(), 'save.json')
    await expect(readSaveFile(file)).rejects.toMatchObject({ code: 'no-file' })
    writeFileSync(file, '')
    truncateSync(file, MAX_SAVE_BYTES + 1)
    await expect(readSaveFile(file)).rejects.toMatchObject({ code: 'limit-exceeded' })
  })

  it('answers any damage with JSON or a worded error', () => {
    const seeds = [
      bytes(`# v1\n{7:[1,{"a":"b"}]}\n{8:2}\0`),
      gzipSync(SAVE),
      base64(deflateSync(SAVE)),
      utf16(SAVE),
    ]
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 })
    fc.assert(
      fc.property(fc.constantFrom(...seeds), edits, fc.nat(200), (seed, changes, length) => {
        const file = Buffer.from(seed.subarray(0, length + 1))
        for (const [at, byte] of changes) file[at % file.length] = byte
        try {
          JSON.parse(decodeSave(file).text)
        } catch (error) {
          expect(error).toBeInstanceOf(StudioError)
        }
      }),
      { numRuns: 3000 },
    )
  })
})
