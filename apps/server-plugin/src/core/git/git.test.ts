import { execFileSync } from 'node:child_process'
import { closeSync, constants, openSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempRepo } from '../testing/setup.ts'
import { openGit } from './git.ts'

test.skipIf(process.platform === 'win32')('a call that hangs is ended at the time limit', async () => {
  const { root } = tempRepo()
  const pipe = join(root, 'pipe')
  execFileSync('mkfifo', [pipe])
  const git = await openGit(root)
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  onTestFinished(() => void vi.useRealTimers())

  const call = git(['hash-object', 'pipe'])
  // This open works only once Git waits at the other end, and keeps it waiting for more.
  const writer = await vi.waitFor(() => openSync(pipe, constants.O_WRONLY | constants.O_NONBLOCK), 20_000)
  onTestFinished(() => closeSync(writer))
  vi.advanceTimersByTime(5 * 60_000)
  await expect(call).rejects.toThrow(
    `git hash-object failed: it was stopped at the time limit of 5 minutes, in ${root}.`,
  )
  await vi.waitFor(() => {
    expect(() => closeSync(openSync(pipe, constants.O_WRONLY | constants.O_NONBLOCK))).toThrow('ENXIO')
  }, 20_000)
})
