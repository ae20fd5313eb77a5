import { approveHost, revokeHost } from '#services/sources/access/host-approval'
import { fetchCharacter } from '#services/sources/backend'
import { isAllowed } from '#shared/formats/hosts'
import { sourceSchema, type SourceOf } from '#shared/formats/project/sources'
import { runCli } from '#test/support/cli'
import { startHttpServer } from '#test/support/http-server'
import { filesIn, minimalProject } from '#test/support/project'
import type { ServerResponse } from 'node:http'
import { afterEach, describe, expect, test, vi } from 'vitest'

const SAVE = '{"seed":9007199254740993}'
const ID = '5F1C2A9E47D34B6E'

afterEach(() => {
  vi.unstubAllEnvs()
  vi.unstubAllGlobals()
})

function source(origin: string, fields = {}) {
  return sourceSchema.parse({ type: 'rest', url: `${origin}/characters/{id}`, ...fields }) as SourceOf<'rest'>
}

const serve = (body: string) => startHttpServer((_, response) => response.end(body))

test('a credential is sent only after "hosts approve", which writes nothing to the project', async () => {
  const { origin, requests } = await serve(SAVE)
  const project = minimalProject({ sources: { backend: source(origin, { credentialEnv: 'TEST_TOKEN' }) } })
  const before = filesIn(project.root)
  const capture = () =>
    runCli(['capture', 'Mage', '--source', 'backend', '--id', 'a/b c'], {
      cwd: project.root,
      env: { TEST_TOKEN: 's3cret' },
    })

  const remedy = `hosts approve ${origin} --credential TEST_TOKEN`
  expect(await capture()).toMatchObject({ status: 1, stderr: expect.stringContaining(remedy) })
  expect(requests).toEqual([])
  expect((await project.run(...remedy.split(' '), '--json')).json).toEqual({
    hosts: [{ origin, credentials: ['TEST_TOKEN'] }],
    written: [expect.stringContaining('settings.json')],
  })
  expect(filesIn(project.root)).toEqual(before)

  expect((await capture()).status).toBe(0)
  expect(requests).toMatchObject([
    { url: '/characters/a%2Fb%20c', headers: { authorization: 'Bearer s3cret' } },
  ])
  expect(project.read('library/Mage/payload.json')).toContain('9007199254740993')
})

test('approving one variable does not let a project ask for another', async () => {
  const { origin, requests } = await serve(SAVE)
  vi.stubEnv('TEST_OTHER_SECRET', 'private')
  approveHost({ origin, credential: 'TEST_TOKEN' })
  await expect(
    fetchCharacter(source(origin, { credentialEnv: 'TEST_OTHER_SECRET' }), ID),
  ).rejects.toMatchObject({ code: 'host-not-approved' })
  expect(requests).toEqual([])
})

test('a redirect to another origin does not take the credential along', async () => {
  const storage = await serve(SAVE)
  const { origin, requests } = await startHttpServer((_, response) =>
    response.writeHead(302, { Location: storage.origin }).end(),
  )
  vi.stubEnv('TEST_TOKEN', 's3cret')
  approveHost({ origin, credential: 'TEST_TOKEN' })
  expect(
    await fetchCharacter(source(origin, { credentialEnv: 'TEST_TOKEN', credentialHeader: 'X-Key' }), ID),
  ).toBe(SAVE)
  expect(requests[0]!.headers['x-key']).toBe('s3cret')
  expect(storage.requests[0]!.headers['x-key']).toBeUndefined()
})

test.each([`{"data":${SAVE}}`, JSON.stringify({ data: SAVE })])(
  'takes the exact save out of %s',
  async (body) => {
    const { origin } = await serve(body)
    expect(await fetchCharacter(source(origin, { savePath: '/data' }), ID)).toBe(SAVE)
  },
)

test.each<[string, (response: ServerResponse) => unknown, string]>([
  ['an unknown character', (response) => response.writeHead(404).end(ID), 'no-file'],
  ['a missing credential', (response) => response.writeHead(401).end(ID), 'refused'],
  ['a server error', (response) => response.writeHead(503).end(ID), 'source-unreachable'],
  ['a web page', (response) => response.end(`<p>${ID}</p>`), 'unreadable'],
  ['a dropped connection', (response) => response.destroy(), 'source-unreachable'],
  [
    'endless redirects',
    (response) => response.writeHead(302, { Location: `/${ID}` }).end(),
    'source-unreachable',
  ],
])('%s is reported without the id', async (_, answer, code) => {
  const { origin } = await startHttpServer((_request, response) => answer(response))
  await expect(fetchCharacter(source(origin), ID)).rejects.toMatchObject({
    code,
    message: expect.not.stringContaining(ID),
  })
})

test('a reply that stalls is timed out', async () => {
  vi.stubEnv('PRESET_STUDIO_TIMEOUT', '0.2')
  const { origin } = await startHttpServer((_, response) => response.write('{'))
  await expect(fetchCharacter(source(origin), ID)).rejects.toThrow('did not answer within 0.2 s')
})

describe('beyond loopback, with a transport that never connects', () => {
  const BACKEND = 'https://backend.invalid'

  function stubTransport(answer: () => Response) {
    const transport = vi.fn(async () => answer())
    vi.stubGlobal('fetch', transport)
    return transport
  }

  test('a host is contacted only while it is approved', async () => {
    const transport = stubTransport(() => new Response(SAVE))
    await expect(fetchCharacter(source(BACKEND), ID)).rejects.toMatchObject({ code: 'host-not-approved' })
    approveHost({ origin: 'HTTPS://Backend.invalid:443/any/path' })
    expect(await fetchCharacter(source(BACKEND), ID)).toBe(SAVE)
    revokeHost(BACKEND)
    await expect(fetchCharacter(source(BACKEND), ID)).rejects.toMatchObject({ code: 'host-not-approved' })
    expect(transport).toHaveBeenCalledOnce()
  })

  test('a redirect to a host that is not approved is not followed', async () => {
    const transport = stubTransport(() => Response.redirect('https://elsewhere.invalid/save'))
    approveHost({ origin: BACKEND })
    await expect(fetchCharacter(source(BACKEND), ID)).rejects.toThrow('contact https://elsewhere.invalid')
    expect(transport).toHaveBeenCalledOnce()
  })

  test('a host that a shell would misread is not offered for approval', async () => {
    const transport = stubTransport(() => new Response(SAVE))
    await expect(fetchCharacter(source('https://a;b.invalid'), ID)).rejects.toThrow('is not a valid host')
    expect(transport).not.toHaveBeenCalled()
  })

  test.each([
    ['http://localhost:8080', true],
    ['http://[::1]:8080', true],
    ['http://127.0.0.1.backend.invalid', false],
    ['http://localhost.invalid', false],
  ])('%s counts as loopback: %s', (origin, allowed) => {
    expect(isAllowed({ origin }, [])).toBe(allowed)
  })
})
