import { WorkbenchError } from '@workbench/shared/errors'
import { loadCroner } from '../store/lazy.ts'
import type { Team } from './context.ts'

export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS

const UNIT_MS: Record<string, number> = { m: MINUTE_MS, h: HOUR_MS, d: 24 * HOUR_MS }
const RELATIVE = /^(?:in\s+|\+)?(\d{1,4})\s*(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)$/i
const ABSOLUTE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?\s*(Z|[+-]\d\d:?\d\d)?)?$/i

/** Making a formatter costs far more than using one. */
const dayFormats = new Map<string, Intl.DateTimeFormat>()

/** Today's date in the team's time zone. */
export function dayOf({ host, timeZone }: Team): string {
  if (!dayFormats.has(timeZone)) dayFormats.set(timeZone, new Intl.DateTimeFormat('sv', { timeZone }))
  return dayFormats.get(timeZone)!.format(host.now())
}

/** Null for a schedule that never comes round. The library also takes a date, which comes only once. */
export function nextRun(cron: string, timezone: string, from: Date): Date | null {
  const schedule = new (loadCroner().Cron)(cron, { timezone, mode: '5-part' })
  return schedule.getOnce() ? null : schedule.nextRun(from)
}

function instantOf(text: string, now: Date, timezone: string): Date | null {
  const [, count, unit] = RELATIVE.exec(text) ?? []
  if (unit) return new Date(now.getTime() + Number(count) * UNIT_MS[unit[0]!.toLowerCase()]!)
  const [, date, time = '23:59', seconds = ':00', offset] = ABSOLUTE.exec(text) ?? []
  const local = `${date}T${time}${seconds}`
  // Date would take 30 February for 2 March.
  if (new Date(`${local}Z`).toJSON()?.slice(0, 10) !== date || !date) return null
  return offset
    ? new Date(local + offset.toUpperCase())
    : new (loadCroner().Cron)(local, { timezone }).getOnce()
}

/** A deadline as `2h`, a date or a date and time. Without an offset it is in the team's time zone. */
export function parseDeadline({ host, timeZone }: Team, text: string): string {
  const now = host.now()
  const due = instantOf(text.trim(), now, timeZone)
  if (due && due > now) return due.toISOString()
  throw new WorkbenchError(
    'invalid',
    `The deadline "${text}" is not a time to come. It is now ${now.toISOString()}. Write 30m, 2h, 3d or YYYY-MM-DD HH:MM (${timeZone}).`,
  )
}
