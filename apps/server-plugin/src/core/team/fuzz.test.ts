import { jumble, resultOrRefusal, savedOnWindows, SEEDED } from '@workbench/shared/testing/fuzz'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { PERSON } from '../testing/setup.ts'
import { scheduleOf, setSchedule } from '../learning/history/schedules.ts'
import { learningRig } from '../learning/testing/setup.ts'
import { parseDeadline } from './calendar.ts'
import type { Team } from './context.ts'
import { setWakePolicy, wakePolicyOf, wakeTime } from './mail/policy.ts'
import { numbered, parsePoints } from './projects/points.ts'

const NOW = new Date('2027-01-01T00:00:00Z')
const zone = fc.constantFrom(
  'UTC',
  'Asia/Shanghai',
  'America/New_York',
  'Australia/Lord_Howe',
  'Europe/London',
)
const teamIn = (timeZone: string) => ({ host: { now: () => NOW }, timeZone }) as Team

test("a deadline is that time on the team's clock, also as the clocks change", async () => {
  const day = fc.constantFrom(
    '2027-03-14',
    '2027-03-28',
    '2027-04-04',
    '2027-10-03',
    '2027-10-31',
    '2027-11-07',
    '2028-02-29',
  )
  const property = fc.property(
    day,
    fc.nat(3),
    fc.constantFrom('00', '30', '45'),
    zone,
    (date, hour, minute, timeZone) => {
      const due = parseDeadline(teamIn(timeZone), `${date} 0${hour}:${minute}`)
      const expected = Temporal.ZonedDateTime.from(`${date}T0${hour}:${minute}[${timeZone}]`)
      expect(due).toBe(new Date(expected.epochMilliseconds).toISOString())
    },
  )
  await fc.assert(property, SEEDED)
})

test('any deadline is refused or lies ahead', async () => {
  const dated = fc.stringMatching(
    /^(2027|9999|0000)-[01]\d-[0-3]\d([T t][0-2]\d:[0-6]\d(:[0-6]\d(\.\d+)?)?(z|Z|[+-]\d\d:?\d\d)?)?$/,
  )
  const property = fc.property(
    fc.oneof(dated, jumble('in ', '+', '0', '30', 'm', 'hours', 'd')),
    zone,
    (text, timeZone) => {
      const due = resultOrRefusal(() => parseDeadline(teamIn(timeZone), text))
      if (typeof due === 'string') expect(Date.parse(due)).toBeGreaterThan(NOW.getTime())
    },
  )
  await fc.assert(property, SEEDED)
})

test('a cron line is refused, or keeps coming due, for mail and for learning reviews', async () => {
  const { team, learning, personal } = learningRig(() => NOW)
  const field = fc.constantFrom(
    '*',
    '*',
    '*',
    '*',
    '1',
    '2',
    '0',
    '31',
    '*/5',
    '*/0',
    '1-5',
    '5-1',
    'MON',
    'L',
    '?',
    '1,',
    '',
  )
  const cron = fc.oneof(
    {
      arbitrary: fc.array(field, { minLength: 4, maxLength: 6 }).map((fields) => fields.join(' ')),
      weight: 3,
    },
    {
      arbitrary: fc.constantFrom('@daily', '@reboot', '2027-06-01T09:00', '2027-06-01 09:00', '9:00'),
      weight: 1,
    },
  )
  const property = fc.property(cron, zone, (line, timeZone) => {
    const policy = { policy: 'scheduled', batchMinutes: 15, cron: line, timeZone } as const
    if (!resultOrRefusal(() => setWakePolicy(team, PERSON, personal, policy))) {
      const first = wakeTime(wakePolicyOf(team, personal), NOW)!
      expect(wakeTime(policy, new Date(first))! > first).toBe(true)
    }
    if (
      !resultOrRefusal(() => setSchedule(learning, PERSON, personal, { cron: line, timeZone, dailyLimit: 1 }))
    )
      expect(Date.parse(scheduleOf(learning, personal)!.next!)).toBeGreaterThan(NOW.getTime())
  })
  await fc.assert(property, { ...SEEDED, numRuns: 80 })
})

test('the points of a Project are the same from Windows, and as an agent is shown them', async () => {
  const property = fc.property(jumble('\n', '\n- ', '\n1. ', '\n2、', '[x] ', '1.5% up', 'Done'), (text) => {
    const points = resultOrRefusal(() => parsePoints(text))
    expect(resultOrRefusal(() => parsePoints(savedOnWindows(text)))).toEqual(points)
    if (!(points instanceof Error) && !points.some((point) => point.startsWith('[')))
      expect(parsePoints(numbered(points))).toEqual(points)
  })
  await fc.assert(property, SEEDED)
})
