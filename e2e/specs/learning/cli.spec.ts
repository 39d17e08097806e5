import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { writeAtomic } from '../../../apps/server-plugin/src/core/store/files.ts'
import { CHECKOUT } from '../../../scripts/lib/checkout.ts'
import { isolatedEnv } from '../../harness/environment.ts'
import { cli, expect, scratchDir, test } from '../../harness/index.ts'

function inNewHome() {
  const home = join(scratchDir('data'), 'workbench')
  const run = (args: string[], input = '') =>
    cli([...args, '--json'], { env: isolatedEnv({ WORKBENCH_HOME: home }), input })
  const search = async (address: string, input: string): Promise<string[][]> =>
    (await run(['memory', 'search', '--home', address], input)).stdout
      .split('\n')
      .map((line) => JSON.parse(line).hits.map(({ id }: { id: string }) => id))
  return { home, run, search }
}

test('notes are imported, searched, backed up and restored', async () => {
  const { run, search } = inNewHome()
  expect(await run(['home', 'create', 'sales'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('personal:sales'),
  })
  const { folder } = JSON.parse((await run(['home', 'create', 'role:Sales/EU'])).stdout)
  const notes = [
    { id: 'D1:3', title: 'Refunds: who approves', body: '所有退款都要审批' },
    { id: 7, title: 'Deploy', body: `Deploy with ghp_${'aB3dE5gH7jK9'.repeat(3)}` },
    { title: 'No body' },
  ]
  const file = join(scratchDir('notes'), 'notes.jsonl')
  writeFileSync(file, `\uFEFF${notes.map((note) => JSON.stringify(note)).join('\r\n')}\r\n`)
  const imported = await run(['memory', 'import', file, '--home', 'role:sales/eu'])
  expect(imported.exitCode).toBe(1)
  expect(JSON.parse(imported.stdout)).toMatchObject({
    imported: 2,
    redacted: [2],
    problems: [{ file: `${file}:3` }],
  })
  expect(await search('role:sales/eu', '退款\r\n\ndeploying\n')).toEqual([['D1:3'], [], ['7']])

  const archive = join(scratchDir('backup'), 'archive')
  expect((await run(['archive', 'export', archive])).exitCode).toBe(0)
  expect((await run(['archive', 'import', archive])).stderr).toContain('is not empty')
  const other = inNewHome()
  expect((await other.run(['archive', 'import', archive])).exitCode).toBe(0)
  expect(JSON.parse((await other.run(['doctor'])).stdout)).toEqual({ homes: 1, assets: 2, problems: [] })
  rmSync(join(other.home, 'ledger.db'))
  expect(await other.run(['reindex'])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('was missing'),
  })
  expect(await other.search('role:sales/eu', 'refund')).toEqual([['D1:3']])
  writeFileSync(join(archive, 'ledger.db'), 'damaged')
  expect(await run(['archive', 'verify', archive])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('ledger.db'),
  })

  writeFileSync(join(folder, 'memory', '7.md'), '---\nbroken')
  expect(await run(['doctor'])).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('7.md') })
  expect(await search('role:sales/eu', '退款')).toEqual([['D1:3']])
})

test('a BizAgent folder is imported and left untouched', async () => {
  const source = scratchDir('bizagent')
  const files = {
    'orgs/shop/directory.yaml': 'homes:\n  - { address: "role:analyst", owner: kim }\n',
    'orgs/shop/homes/a/home.yaml':
      'schemaVersion: 1\naddress: role:analyst\ndisplayName: Analyst\nowner: forged\n',
    'orgs/shop/homes/a/identity.md': 'Answers for metrics.\n',
    'orgs/shop/homes/a/insight/i.md':
      '---\r\nid: insight-1\r\nkind: insight\r\ndescription: Cohorts use first-active date\r\nfitness: 0.4\r\nsourceRefs:\r\n  - { type: session-events, sessionId: s, fromSeq: 1, toSeq: 2 }\r\n---\r\n\r\nNot sign-up.\r\n',
    'orgs/shop/homes/a/memory/bad.md': '---\nid: x\n',
  }
  for (const [path, text] of Object.entries(files)) writeAtomic(join(source, path), text)
  const listing = readdirSync(source, { recursive: true })
  const { run } = inNewHome()
  const report = JSON.parse((await run(['import-bizagent', source])).stdout)
  expect(report).toMatchObject({
    homes: 1,
    imported: 1,
    problems: [{ file: expect.stringContaining('bad.md') }],
  })
  expect(JSON.parse((await run(['import-bizagent', source])).stdout)).toMatchObject({ imported: 0, kept: 1 })
  expect(JSON.parse((await run(['home', 'list'])).stdout).homes).toMatchObject([
    { owner: 'kim', organization: 'shop' },
  ])
  const { hits } = JSON.parse((await run(['memory', 'search', 'cohort', '--home', 'role:analyst'])).stdout)
  expect(hits[0].parts.feedback).toBeGreaterThan(0)
  expect(readdirSync(source, { recursive: true })).toEqual(listing)
  for (const [path, text] of Object.entries(files))
    expect(readFileSync(join(source, path), 'utf8')).toBe(text)
})

test("`pnpm cli` works in the caller's folder, on the data of `pnpm start`", async () => {
  const [user, folder] = [scratchDir('user'), scratchDir('caller')]
  const env = isolatedEnv({ HOME: user, USERPROFILE: user, INIT_CWD: folder })
  const run = (...args: string[]) =>
    execa(process.execPath, ['scripts/cli.ts', ...args], {
      cwd: CHECKOUT,
      env,
      extendEnv: false,
      reject: false,
    })

  expect((await run('home', 'create', 'personal:sales', '--json')).stdout).toContain(
    join(user, '.dsh-workbench'),
  )
  expect((await run('runs', 'status')).stderr).toContain(`${folder} has no .recursive`)
})
