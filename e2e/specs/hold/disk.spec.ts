import { join } from 'node:path'
import { Disk, NAMES_CAUSE_AND_FIX, onFullDisk, requireRecovered } from '../../faults/disk.ts'
import { Stage } from '../../faults/job.ts'
import { learningJob } from '../../faults/learning.ts'
import { Author, expect, test } from '../../harness/index.ts'

test('a full disk is named and changes nothing, and work goes on once there is room', async ({
  startDsh,
  repo,
}) => {
  using data = Disk.mount()
  using workspaces = Disk.mount()
  if (!data || !workspaces) return test.skip(true, 'Mounting a tmpfs takes root, on Linux.')
  data.fill()
  const dsh = await startDsh({ env: { WORKBENCH_HOME: join(data.path, 'workbench') } })

  await test.step('at start-up', async () => {
    expect(await (await dsh.fetch('/api/status')).text()).toMatch(NAMES_CAUSE_AND_FIX)
    const agent = await dsh.session(repo)
    await agent.say('Do the tests pass?')
    expect(await agent.bash('node --test')).toContain('pass 1')
    data.free()
    expect(await dsh.api('/status')).toMatchObject({ problems: [] })
  })

  const refused: boolean[] = []
  const stage: Stage = new Stage(
    dsh,
    async (step) => void refused.push(await onFullDisk(step, stage, data)),
    workspaces.newFolder,
  )
  await test.step('under the data folder', () => learningJob(stage))
  expect(refused).toEqual(refused.map(() => true))

  await test.step('under a workspace', async () => {
    const author = await Author.start(dsh, await stage.repo('calculator'))
    await author.prepare('00-requirements.md')
    const before = await author.detail()
    workspaces.fill()
    expect(await author.lock()).toMatch(NAMES_CAUSE_AND_FIX)
    expect(await author.detail()).toEqual(before)
    workspaces.free()
    expect(await author.lock()).toContain('Locked 00-requirements.md')
  })
  await requireRecovered(stage)
})
