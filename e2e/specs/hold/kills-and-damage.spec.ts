import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Health } from '@workbench/shared/overview'
import { damageFiles, damageRecords } from '../../faults/damage.ts'
import { dataFolder, Stage, undisturbed } from '../../faults/job.ts'
import { JOBS, JOBS_CONFIG } from '../../faults/jobs.ts'
import { killDuring, MARK } from '../../faults/kill.ts'
import { Dsh } from '../../harness/dsh.ts'
import { expect, test } from '../../harness/index.ts'

/** One step of each job, and the write to the ledger at which DSH is killed. `pnpm bench kills` tries them all. */
const KILLS: [area: keyof typeof JOBS, step: string, writes: number][] = [
  ['runs', 'decide qa-signoff', 1],
  ['learning', 'decide proposal', 2],
  ['team', 'dispatch', 1],
  ['polish', 'become a run', 1],
  ['research', 'try 3', 3],
]

// The damage is done to the home that the jobs have filled.
test.describe.configure({ mode: 'serial' })
test.skip(process.platform !== 'linux', 'It looks for processes in /proc.')
let dsh: Dsh
test.beforeAll(
  async () => void (dsh = await Dsh.start({ config: JOBS_CONFIG, env: { [MARK]: randomUUID() } })),
)
test.afterAll(() => dsh.stop())

for (const [area, name, writes] of KILLS) {
  test(`work in ${area} goes on to its end after a SIGKILL in "${name}"`, async () => {
    test.slow()
    const { pid } = dsh
    const stage = new Stage(dsh, async (step) => {
      await (step.name === name ? killDuring(step, stage, { writes }) : undisturbed(step, stage))
    })
    await JOBS[area](stage)
    await stage.requireSound()
    expect(dsh.pid).not.toBe(pid)
  })
}

test('a damaged file or record is named, and the rest works', async ({ repo }) => {
  // `pnpm bench damage` leaves none out.
  const isSampled = (count: number) => count % 5 === 0
  for (const { tried, faults } of [await damageFiles(dsh, isSampled), await damageRecords(dsh, isSampled)]) {
    expect(faults).toEqual([])
    expect(tried.length).toBeGreaterThan(5)
  }
  const agent = await dsh.session(repo)
  await agent.say('Do the tests pass?')
  expect(await agent.bash('node --test')).toContain('pass 1')
})

test('DSH starts on a ledger of garbage, and the lessons come back from their files', async () => {
  const lessons = () => new Stage(dsh).count('assets')
  const before = lessons()
  await dsh.restart('SIGTERM', () => {
    for (const file of ['ledger.db', 'leader.db'])
      writeFileSync(join(dataFolder(dsh), file), 'garbage'.repeat(999))
  })
  const token = await dsh.pair(await dsh.firstLink())
  const { files } = await dsh.api<Health>('/health', { token })
  expect(files).toMatchObject([{ problem: expect.stringMatching(/ledger.db was damaged.*begun afresh/) }])
  expect(await dsh.api('/status', { token })).toMatchObject({ paused: true, problems: [{ name: 'ledger' }] })
  expect([before > 0, lessons()]).toEqual([true, before])
})
