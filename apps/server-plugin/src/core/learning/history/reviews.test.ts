import { dirname } from 'node:path'
import { expect, test, vi } from 'vitest'
import { setPaused } from '../../store/settings.ts'
import { PERSON } from '../../testing/setup.ts'
import { learningRig, TOKEN } from '../testing/setup.ts'
import { reviewsOf, startReview, unreviewedCount } from './reviews.ts'
import { reviewIfAllowed, setSchedule } from './schedules.ts'
import { recordTurn } from './turns.ts'
import { recordWorklog } from './worklogs.ts'

const SCHEDULE = { cron: '* * * * * *', timeZone: 'Asia/Shanghai', dailyLimit: 1 }

function rig(answer: string, now?: () => Date) {
  const base = learningRig(now)
  const lines: { seq: number; role: 'person'; text: string }[] = []
  const prompts: string[] = []
  base.host.agents.transcript = async () => lines
  base.host.model = { complete: async ({ prompt }) => (prompts.push(prompt), answer) }
  base.leadership.volunteer()
  const talk = (text: string) => {
    lines.push({ seq: lines.length, role: 'person', text })
    return recordTurn(base.learning, base.agent, {
      turn: lines.length,
      lines,
      completed: true,
      messageId: '',
    })
  }
  return { ...base, talk, prompts }
}

test('a schedule keeps to the pause switch and to the day of its zone', async () => {
  let now = new Date('2030-01-01T15:00:00Z')
  const { learning, personal, talk, prompts } = rig('[]', () => now)
  const due = () => reviewIfAllowed(learning, personal.address, SCHEDULE)
  await talk(`first ${TOKEN}`)
  setPaused(learning.ledger, true)
  await due()
  expect(prompts).toEqual([])
  setPaused(learning.ledger, false)
  await due()
  await talk('second')
  await due()
  expect(prompts).toEqual([expect.stringContaining('first [redacted')])
  now = new Date('2030-01-01T16:01:00Z')
  await due()
  expect(prompts[1]).toMatch(/^```transcript\nperson: second/)
})

test('a saved schedule fires, and a bad one is refused', async () => {
  const { learning, personal, talk, open, start } = rig('[{"body": "Use tabs"}]')
  await start()
  await talk('Tabs, please')
  expect(() => setSchedule(learning, PERSON, personal, { ...SCHEDULE, timeZone: 'Mars' })).toThrow(
    'Asia/Shanghai',
  )
  setSchedule(learning, PERSON, personal, SCHEDULE)
  await vi.waitFor(() => expect(open()).toMatchObject([{ title: 'Use tabs' }]), 10_000)
})

test('a session stays unreviewed when the model answers in prose', async () => {
  const { learning, personal, talk } = rig('Nothing of note.')
  await talk('Hello')
  await startReview(learning, personal, { scheduled: false })
  expect(reviewsOf(learning, personal, 1)).toMatchObject([
    { state: 'failed', error: expect.stringContaining('JSON') },
  ])
  expect(unreviewedCount(learning, personal)).toBe(1)
})

test('a Worklog keeps no file from outside the workspace, and none with a secret', async () => {
  const { learning, agent, repo } = learningRig()
  repo.write('.env', `TOKEN=${TOKEN}`)
  const log = (file: string) =>
    recordWorklog(learning, agent, {
      title: 'T',
      body: 'B',
      status: 'completed',
      automatic: false,
      cause: file,
      files: [file],
    })
  expect(() => log('../other')).toThrow('outside')
  expect(() => log('.env')).toThrow('secret')
})

test("a Worklog keeps none of the workbench's own data, also from a workspace that holds it", async () => {
  const { learning, agent, home } = learningRig()
  const given = { title: 'T', body: 'B', status: 'completed', automatic: false, cause: 'c' } as const
  const above = { ...agent, workspace: dirname(home) }
  expect(() => recordWorklog(learning, above, { ...given, files: ['data/ledger.db'] })).toThrow('own data')
})
