import { afterEach, expect, test, vi } from 'vitest'
import type { Runtime } from '../context.ts'
import { testSession } from '../testing/session.ts'
import { mintSecret } from './interviewer.ts'

afterEach(() => vi.unstubAllEnvs().unstubAllGlobals())

function minter(key: string, answer: () => Response) {
  const t = testSession()
  const runtime = { mints: [], minting: false, stopping: new AbortController() } as unknown as Runtime
  const service = vi.fn(async () => answer())
  vi.stubEnv('OPENAI_API_KEY', key).stubGlobal('fetch', service)
  return { service, mint: (brief = '') => mintSecret(t.polish, { ...t.session(), brief }, runtime) }
}

const secret = () => Response.json({ value: 'ek_1', expires_at: 1 })

test('five secrets are minted in a minute', async () => {
  const { mint } = minter('the-key', secret)
  for (let count = 0; count < 5; count++) expect((await mint()).client_secret).toBe('ek_1')
  await expect(mint()).rejects.toMatchObject({ status: 429 })
})

test.each([
  ['', '', 'no_key'],
  ['the-key', 'Uses postgres://app:s3cr3tPass@db/main', 'brief_contains_secret'],
])('nothing is sent when it is refused (%#)', async (key, brief, reason) => {
  const { mint, service } = minter(key, secret)
  await expect(mint(brief)).rejects.toThrow(reason)
  expect(service).not.toHaveBeenCalled()
})

test('an error that repeats the key reaches the page without it', async () => {
  const { mint } = minter('the-key', () => new Response('No such model for the-key', { status: 400 }))
  await expect(mint()).rejects.toMatchObject({
    status: 502,
    body: { message: expect.stringMatching(/No such model for …$/) },
  })
})
