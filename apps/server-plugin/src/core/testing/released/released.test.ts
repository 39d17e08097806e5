import { execFileSync } from 'node:child_process'
import { globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import manifest from '../../../../../../package.json' with { type: 'json' }
import { createApp } from '../../../http/app.ts'
import { checksOf } from '../../runs/checks.ts'
import { commentsOf } from '../../runs/ops/tell.ts'
import { runAt } from '../../runs/registry.ts'
import { roundsOf } from '../../runs/review/rounds.ts'
import { frozenText } from '../../runs/state/frozen.ts'
import { sha256 } from '../../store/text.ts'
import { tempDir, testWorkbench } from '../setup.ts'
import { type Expected, factsIn, FIXTURES } from './fixture.ts'

const archives = globSync('*.tar.gz', { cwd: FIXTURES })

function filesIn(folder: string): Record<string, string> {
  const files = globSync('**/*', { cwd: folder }).filter((file) => statSync(join(folder, file)).isFile())
  return Object.fromEntries(files.map((file) => [file, sha256(readFileSync(join(folder, file)))]))
}

/** Starts this release on a copy, with the clock where the fixture left it. */
async function openCopy(archive: string) {
  const dir = tempDir()
  execFileSync('tar', ['-xzf', '-'], { cwd: dir, input: readFileSync(join(FIXTURES, archive)) })
  const expected = JSON.parse(readFileSync(join(dir, 'expected.json'), 'utf8')) as Expected
  const home = join(dir, 'workbench')
  const written = { homes: filesIn(join(home, 'homes')), frozen: filesIn(join(home, 'frozen')) }
  const workbench = testWorkbench(home, () => new Date(expected.writtenAt))
  await workbench.start()
  const app = createApp(workbench, { distDir: dir, printLink() {}, closing: new AbortController().signal })
  const token = workbench.pairing.exchange(workbench.pairing.newCode(), 'Browser')
  async function api(path: string, body?: object) {
    const response = await app.request(`/workbench/api${path}`, {
      headers: { host: 'localhost', authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    })
    const answer = await response.json()
    expect(answer.error, path).toBeUndefined()
    return answer
  }
  return { ...workbench, expected, written, api }
}

const lacking = (facts: string[], answer: unknown) => [...new Set(facts).difference(new Set(factsIn(answer)))]

test('this version has a fixture, which `pnpm fixture` writes', () => {
  expect(archives).toContain(`${manifest.version}.tar.gz`)
})

describe.each(archives)('the data of %s', (archive) => {
  test('reads back whole', async () => {
    const { api, expected, written, home, ledger, runs } = await openCopy(archive)
    expect(Object.keys(expected.routes).length).toBeGreaterThan(50)
    for (const [path, facts] of Object.entries(expected.routes))
      expect.soft(lacking(facts, await api(path)), path).toEqual([])

    expect(expected.runs).not.toEqual([])
    for (const { workspace, id, facts, locked } of expected.runs) {
      const run = runAt(ledger, workspace, id)
      expect(
        lacking(facts, [checksOf(ledger, run), roundsOf(ledger, run), commentsOf(runs, run)]),
        id,
      ).toEqual([])
      for (const [file, hash] of Object.entries(locked))
        expect(sha256(frozenText(ledger, run.key!, file) ?? ''), `${id} ${file}`).toBe(hash)
    }

    expect(Object.keys(written.frozen)).not.toEqual([])
    for (const hash of Object.values(written.frozen)) expect(sha256(ledger.blobs.get(hash))).toBe(hash)
    expect(filesIn(join(home, 'homes'))).toEqual(written.homes)
    for (const { address } of (await api('/learning/homes')).homes)
      expect((await api(`/learning/home?home=${address}`)).problems, address).toEqual([])
    expect((await api('/status')).problems).toEqual([])
    expect(ledger.all('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
    expect(ledger.all('PRAGMA foreign_key_check')).toEqual([])
  })

  test('takes the answers to what it left waiting', async () => {
    const { api } = await openCopy(archive)
    const { items } = await api('/decisions?limit=200')
    for (const [kind, option] of Object.entries({
      proposal: 'accept',
      'project-claim': 'accept',
      'lesson-review': 'retire',
    })) {
      const path = `/decisions/${items.find((each) => each.kind === kind).id}`
      await api(path, { option, seen: (await api(path)).hash })
    }
    expect(factsIn(await api('/learning/assets?home=capability:sql'))).toContain('«Page by key»')
    expect(factsIn(await api('/learning/assets?home=personal:default&status=retired'))).toContain(
      '«Retry delay»',
    )
    expect(factsIn(await api('/team/projects'))).toContain('status=accepted')
  })
})
