import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { Home } from '@workbench/shared/learning'
import type { ReviewSchedule } from '@workbench/shared/learning-inputs'
import type { Cron } from 'croner'
import { type Actor, requirePerson } from '../../actor.ts'
import { loadCroner } from '../../store/lazy.ts'
import { isPaused, readSetting, writeSetting } from '../../store/settings.ts'
import type { Learning, Library } from '../context.ts'
import { getHome } from '../homes/homes.ts'
import { reviewsOf, startReview, unreviewedCount } from './reviews.ts'

const SETTING = 'learning-schedules'
const REVIEWS_COUNTED = 200

function schedulesOf({ ledger }: Library): Record<string, ReviewSchedule> {
  return readSetting(ledger, SETTING) ?? {}
}

function nextRun({ now }: Library, { cron, timeZone }: ReviewSchedule): string | null {
  return new (loadCroner().Cron)(cron, { timezone: timeZone }).nextRun(now())?.toISOString() ?? null
}

function dayIn(timeZone: string, at: Date): string {
  return at.toLocaleDateString('en-CA', { timeZone })
}

export function scheduleOf(library: Library, home: Home): (ReviewSchedule & { next: string | null }) | null {
  const schedule = schedulesOf(library)[home.address]
  return schedule ? { ...schedule, next: nextRun(library, schedule) } : null
}

export function setSchedule(
  library: Library,
  actor: Actor,
  home: Home,
  schedule: ReviewSchedule | null,
): void {
  requirePerson(actor, 'schedule learning reviews')
  try {
    if (schedule) dayIn(schedule.timeZone, library.now())
    if (schedule && !nextRun(library, schedule)) throw new Error('it never comes due')
  } catch (error) {
    throw new WorkbenchError(
      'invalid',
      `The schedule is not valid (${messageOf(error)}). Give a cron line such as "0 3 * * *" and a zone such as Asia/Shanghai.`,
    )
  }
  writeSetting(library.ledger, 'learning', SETTING, {
    ...schedulesOf(library),
    [home.address]: schedule ?? undefined,
  })
}

/** What a schedule does when it comes due. With nothing to review it spends nothing and counts for nothing. */
export async function reviewIfAllowed(
  learning: Learning,
  address: string,
  schedule: ReviewSchedule,
): Promise<void> {
  if (isPaused(learning.ledger) || !learning.leadership.leads()) return
  const home = getHome(learning, address)
  const today = dayIn(schedule.timeZone, learning.now())
  const recent = reviewsOf(learning, home, REVIEWS_COUNTED)
  const spent = recent.filter(
    ({ scheduled, at }) => scheduled && dayIn(schedule.timeZone, new Date(at)) === today,
  )
  const idle = home.status === 'active' && recent[0]?.state !== 'running'
  if (idle && spent.length < schedule.dailyLimit && unreviewedCount(learning, home) > 0)
    await startReview(learning, home, { scheduled: true })
}

/** Keeps one timer for each schedule, and none when there is no schedule. */
export function runSchedules(learning: Learning): void {
  let [armed, jobs] = ['{}', [] as Cron[]]
  const disarm = (): void => jobs.forEach((job) => job.stop())
  const arm = (): void => {
    const schedules = schedulesOf(learning)
    if (JSON.stringify(schedules) === armed) return
    disarm()
    armed = JSON.stringify(schedules)
    jobs = Object.entries(schedules).map(
      ([address, schedule]) =>
        new (loadCroner().Cron)(
          schedule.cron,
          { timezone: schedule.timeZone, unref: true, catch: true },
          () => reviewIfAllowed(learning, address, schedule),
        ),
    )
  }
  arm()
  learning.background.onClose(learning.ledger.subscribe((topic) => topic === 'learning' && arm()))
  learning.background.onClose(disarm)
}
