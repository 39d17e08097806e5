import { type ReactNode, useEffect, useState } from 'react'
import { useHost } from '../lib/host.ts'
import { t } from './messages.ts'

const MINUTE = 60_000
const DAY = 1440 * MINUTE
const UNITS = [
  ['day', DAY],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const

function ago(date: Date, now: number, locale: string): string {
  const elapsed = now - date.getTime()
  if (elapsed > 30 * DAY) return date.toLocaleDateString(locale, { dateStyle: 'medium' })
  const unit = UNITS.find(([, size]) => elapsed >= size)
  if (!unit) return t('justNow')
  return new Intl.RelativeTimeFormat(locale, { style: 'narrow' }).format(
    -Math.floor(elapsed / unit[1]),
    unit[0],
  )
}

function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs)
    return () => clearInterval(timer)
  }, [everyMs])
  return now
}

/** How long ago, with the exact time on hover. A time from a file may be unreadable, and is then shown as written. */
export function Time({ at }: { at: string }): ReactNode {
  const locale = useHost((host) => host.locale)
  const now = useNow(MINUTE)
  const date = new Date(at)
  if (Number.isNaN(date.getTime())) return at
  return (
    <time dateTime={at} title={date.toLocaleString(locale)}>
      {ago(date, now, locale)}
    </time>
  )
}

export function formatDuration(ms: number): string {
  const [unit, size] =
    UNITS.slice(1).find(([, length]) => ms >= 2 * length) ??
    (ms >= 1000 ? ['second', 1000] : ['millisecond', 1])
  const style = { style: 'unit', unit, unitDisplay: 'narrow', maximumFractionDigits: 1 } as const
  return (ms / size).toLocaleString(useHost.getState().locale, style)
}

/** A deadline or other time to come. */
export function formatMoment(at: string, timeZone?: string): string {
  return new Date(at).toLocaleString(useHost.getState().locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  })
}
