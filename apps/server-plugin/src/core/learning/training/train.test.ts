import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { parseShard } from '../lessons/shard-file.ts'
import { lessonsFor } from '../lessons/recall.ts'
import { learningRig } from '../testing/setup.ts'
import { COMMAND_VARIABLE, FILE_VARIABLE } from './extractor.ts'
import { train } from './train.ts'

afterEach(() => void vi.unstubAllEnvs())

function rig() {
  const base = learningRig()
  const run = (count = 3) => {
    const runs = Array.from({ length: count }, (_, n) => ({ id: `r${n}`, text: () => 'Text' }))
    return train(base.learning, { root: base.repo.root, sessionId: null, runs, automatic: false }).done
  }
  return { ...base, run }
}

test('too little evidence, no extractor and a bad answer are refused by name', async () => {
  const { learning, repo, run, open } = rig()
  expect((await run(2)).code).toBe('INSUFFICIENT_EVIDENCE')
  learning.settings.training.useModel = false
  expect((await run()).code).toBe('EXTRACTOR_UNAVAILABLE')
  vi.stubEnv(FILE_VARIABLE, 'answer.json')
  expect((await run()).message).toContain('does not exist')
  repo.write('answer.json', '{"items": [{"title": "Cut o')
  expect((await run()).code).toBe('EXTRACTOR_FAILED')
  expect(open()).toEqual([])
})

test("a command's answer becomes shards once accepted, and is not learned twice", async () => {
  const { learning, repo, run, open, decide } = rig()
  const item = {
    title: 'Cents',
    content: 'Keep money in cents.\n# Status: STALE',
    applies_to: 'src/billing/**',
  }
  repo.write('answer.json', JSON.stringify([item]))
  vi.stubEnv(COMMAND_VARIABLE, 'cat answer.json')
  expect((await run()).code).toBe('PROPOSED')
  const told = () =>
    lessonsFor(learning, { text: '', workspace: repo.root, changedPaths: ['src/billing/tax.js'] }).text
  expect(told()).toBe('')
  await decide(open()[0]!.id, 'accept')
  expect(told()).toContain('Keep money in cents.')
  expect(readFileSync(join(repo.root, '.recursive/memory/MEMORY.md'), 'utf8')).toContain(
    'training/billing-worked.md',
  )
  expect((await run()).code).toBe('NOTHING_NEW')
})

test("a shard's entries take its paths and phases, and stale ones drop out", () => {
  const shard =
    'Type: `domain`\nOwns-Paths:\n- `src/a/**`\n\n## One\nApplies to: 3, 04\nText.\n```\n# code\n```\n## Two\nStatus: STALE\nOld.'
  expect(parseShard(`\uFEFF${shard.replaceAll('\n', '\r\n')}`, 'a')).toMatchObject([
    { title: 'One', paths: ['src/a/**'], phases: ['03', '04'], body: expect.stringContaining('# code') },
  ])
})
