import { StudioError } from '#shared/base/errors'
import type { SourceOf } from '#shared/formats/project/sources'
import { JsonDocument } from '#shared/json/document'
import { fromPointer } from '#shared/json/pointer'
import { sendRequest, type Credential } from './access/http'
import { timeLimitMs } from './access/time-limits'
import { decodeSave } from './saves/save-file'

export function backendOrigin({ url }: SourceOf<'rest'>): string {
  return new URL(url).origin
}

/** The text of one character's save. No message holds the id, the URL or the reply: all three are identity. */
export async function fetchCharacter(source: SourceOf<'rest'>, id: string): Promise<string> {
  // A URL takes "." and ".." as steps along its path, however they are escaped.
  if (/^\.{0,2}$/.test(id)) throw new StudioError('usage', 'Give the id of a character.')
  const backend = `The backend at ${backendOrigin(source)}`
  const { status, body } = await sendRequest({
    url: new URL(source.url.replaceAll('{id}', encodeURIComponent(id))),
    credential: credentialOf(source),
    limitMs: timeLimitMs('backend'),
    unreachable: (problem) => new StudioError('source-unreachable', `${backend} ${problem}.`),
  })
  if (status === 404) throw new StudioError('no-file', `${backend} has no character with that id.`)
  if (status === 401 || status === 403) {
    const remedy = source.credentialEnv
      ? `rejected the credential in ${source.credentialEnv}`
      : 'wants a credential: name its environment variable in the source\'s "credentialEnv"'
    throw new StudioError('refused', `${backend} ${remedy} (status ${status}).`)
  }
  if (status !== 200)
    throw new StudioError('source-unreachable', `${backend} answered with status ${status}.`)
  return unwrapSave(backend, body, source.savePath)
}

function credentialOf({ credentialEnv, credentialHeader }: SourceOf<'rest'>): Credential | undefined {
  if (credentialEnv === undefined) return undefined
  return {
    variable: credentialEnv,
    header: credentialHeader ?? 'Authorization',
    encode: (secret) => (credentialHeader ? secret : `Bearer ${secret}`),
  }
}

function unwrapSave(backend: string, body: Uint8Array, savePath: string): string {
  const node = JsonDocument.ofValid(decodeReply(backend, body)).at(fromPointer(savePath))
  const save = node?.embedded ?? node
  if (save?.isContainer) return save.text
  throw new StudioError(
    'unreadable',
    `${backend} sent no save${savePath && ` at ${savePath}`}. Check the source's "savePath".`,
  )
}

function decodeReply(backend: string, body: Uint8Array): string {
  try {
    return decodeSave(body).text
  } catch (error) {
    if (!(error instanceof StudioError) || error.code !== 'unreadable') throw error
    throw new StudioError('unreadable', `${backend} sent a reply that is not JSON. Check the source's "url".`)
  }
}
