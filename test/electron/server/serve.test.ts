import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { CLI } from '#test/support/cli'
import { sampleProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { readBody } from '../../../electron/server/routes'

async function start(args: string[], cwd = scratchFolder(), env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const stderr = text(child.stderr)
  const stop = () => (child.kill(), stderr)
  onTestFinished(async () => void (await stop()))
  const [line] = await once(createInterface(child.stdout), 'line')
  const url = new URL(line)

  async function send(path: string, body?: string, headers = {}) {
    const sent = request({
      host: url.hostname,
      port: url.port,
      path,
      headers,
      method: body ? 'POST' : 'GET',
    }).end(body)
    const [response] = await once(sent, 'response')
    return { status: response.statusCode, body: await text(response) }
  }
  const call = async (name: string, argument?: unknown) =>
    JSON.parse((await send(`${url.pathname}call`, JSON.stringify({ name, argument }))).body)
  return { url, send, call, stop }
}

describe('serve', () => {
  test('prints a loopback address, and answers calls for the nearest project', async () => {
    const project = sampleProject()
    const { url, call } = await start(['serve'], project.path('library'))
    expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/)
    expect((await call('readPreset', { name: 'Ashen_Knight' })).value.payloadText).toBe(
      project.read('library/Ashen_Knight/payload.json'),
    )
  })

  test('refuses a request without the token, for another host, or from another origin', async () => {
    const { url, send } = await start(['serve'])
    const body = JSON.stringify({ name: 'listTemplates' })
    const path = `${url.pathname}call`
    const statuses = await Promise.all([
      send('/call', body),
      send(`/${'x'.repeat(32)}/call`, body),
      send(path, body, { Host: `example.test:${url.port}` }),
      send(path, body, { Origin: 'http://127.0.0.1:1' }),
      send(path, body, { Origin: url.origin }),
    ])
    expect(statuses.map(({ status }) => status)).toEqual([403, 403, 403, 403, 200])
  })

  test('serves nothing outside the built page', async () => {
    const { url, send } = await start(['serve'])
    for (const path of ['../node/cli.cjs', 'assets/../../node/cli.cjs', 'assets/%2e%2e'])
      expect((await send(url.pathname + path)).status).toBe(404)
  })

  test('answers a bad call with a failure, and carries on', async () => {
    const { url, send, call } = await start(['serve'])
    expect(JSON.parse((await send(`${url.pathname}call`, '{')).body).failure.code).toBe('usage')
    expect((await call('constructor')).failure.message).toContain('no call named')
    expect((await call('readPreset', { name: '../..' })).failure.code).toBe('usage')
    expect((await call('listPresets')).failure.code).toBe('no-project')
  })

  test('keeps its address over a restart while a tab is open on the project, and only then', async () => {
    const { root } = sampleProject()
    const first = await start(['serve'], root)
    const stream = await fetch(`${first.url}events`)
    await first.stop()
    await stream.text().catch(() => undefined)
    const other = await start(['serve'], sampleProject().root)
    expect(other.url.pathname).not.toBe(first.url.pathname)

    const second = await start(['serve'], root)
    expect(second.url.href).toBe(first.url.href)
    await second.stop()
    expect((await start(['serve'], root)).url.pathname).not.toBe(first.url.pathname)
  })

  test('says so when its port is taken or its project is missing', async () => {
    const { url } = await start(['serve'])
    const project = sampleProject()
    expect(await project.run('serve', '--port', url.port)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is taken'),
    })
    expect((await project.run('serve', '--project', 'nowhere')).status).toBe(2)
  })
})

test.runIf(process.platform === 'linux')(
  'open without a display says why in one line, and serves a private sample',
  async () => {
    const { call, stop } = await start(['open', '--sample'], undefined, { DISPLAY: '', WAYLAND_DISPLAY: '' })
    expect((await call('start')).value.project.root).toBe(`${process.env.PRESET_STUDIO_HOME}/sample`)
    expect(await stop()).toBe('Starting in browser mode, because there is no display.\n')
  },
)

test('a body in chunks, which declares no length, is refused as soon as it passes the limit', async () => {
  const server = createServer(async (incoming, response) =>
    response.end((await readBody(incoming, 10)) ?? 'too large'),
  ).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  async function post(chunks: string[], ends: boolean) {
    const sent = request({ host: '127.0.0.1', port: (server.address() as AddressInfo).port, method: 'POST' })
    for (const chunk of chunks) sent.write(chunk)
    if (ends) sent.end()
    const [response] = await once(sent, 'response')
    return text(response).finally(() => sent.destroy())
  }
  expect(await post(['12345', '67890'], true)).toBe('1234567890')
  expect(await post(['12345', '67890', '!'], false)).toBe('too large')
})
