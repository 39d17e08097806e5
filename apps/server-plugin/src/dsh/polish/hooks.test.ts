import { basename } from 'node:path'
import { expect, test, vi } from 'vitest'
import { witnessCall } from '../../core/polish/edits/witness.ts'
import { tempDir } from '../../core/testing/setup.ts'
import { contextWith } from '../testing/context.ts'
import { installPolishHooks } from './hooks.ts'

vi.mock('../../core/polish/edits/witness.ts', () => ({ witnessCall: vi.fn() }))
vi.mock('../../core/polish/records.ts', () => ({ sessionOfAgent: () => ({ id: 'polish' }) }))

test.each([
  [['a.css', 'b.css'], 'allow', ['a.css', 'b.css']],
  [['a.css', '.env', 'b.css'], 'deny', ['a.css']],
])('a patch of %j: each write that was begun is closed', async (files, kind, expected) => {
  const closed: string[] = []
  vi.mocked(witnessCall).mockImplementation(async (_polish, _session, _agent, { path }) => {
    if (path.endsWith('.env')) throw new Error('Off the surface')
    return async () => (closed.push(basename(path)), [])
  })
  const ctx = contextWith({})
  installPolishHooks(ctx, { polish: {} } as never)
  const exec = {
    token: Symbol(),
    name: 'apply_patch',
    arguments: { input: files.map((file) => `*** Update File: ${file}`).join('\n') },
    agent: { id: 's', session: { header: { cwd: tempDir() } } },
  }
  expect(await ctx.waterfall('tools/pre-execute', exec, async () => ({ kind: 'allow' }))).toMatchObject({
    kind,
  })
  await ctx.waterfall('tools/post-execute', exec, {}, async () => ({ kind: 'accept' }))
  expect(closed).toEqual(expected)
})
