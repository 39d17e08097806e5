import type { RecordKind, RecordLine, Standing } from '@workbench/shared/overview'
import type { AnchorHTMLAttributes, ReactNode } from 'react'
import { hrefOf, type Path } from '../../lib/route.ts'
import { Badge, type Tone, ToneIcon } from '../../ui/badge.tsx'
import type { IconName } from '../../ui/icon.tsx'
import { Time } from '../../ui/time.tsx'
import { t } from './messages.ts'

const ICONS: Record<RecordKind, IconName> = {
  decision: 'inbox',
  run: 'board',
  home: 'book',
  lesson: 'book',
  worklog: 'clock',
  work: 'people',
  project: 'people',
  mail: 'comment',
  polish: 'sparkle',
  unit: 'sparkle',
  research: 'flask',
  try: 'flask',
}
const TONES: Record<Standing, Tone> = {
  active: 'neutral',
  waiting: 'info',
  stopped: 'neutral',
  done: 'good',
  ended: 'neutral',
}

type Anchor = AnchorHTMLAttributes<HTMLAnchorElement>

interface LineProps extends Anchor {
  to: Path
  icon: IconName
  tone?: Tone
  title: string
  detail: string
  at: string
}

export function Line(props: LineProps): ReactNode {
  const { to, icon, tone = 'neutral', title, detail, at, children, ...anchor } = props
  return (
    <a className="wb-record" href={hrefOf(to)} {...anchor}>
      <ToneIcon tone={tone} icon={icon} />
      <span className="wb-grow">
        <span className="wb-truncate" title={title}>
          {title}
        </span>
        <small className="wb-row">
          <span className="wb-truncate">{detail}</span> <Time at={at} />
        </small>
      </span>
      {children}
    </a>
  )
}

export function RecordLink({ record, children, ...anchor }: Anchor & { record: RecordLine }): ReactNode {
  const { kind, title, place, standing, at, path } = record
  const detail = [t(kind), place].filter(Boolean).join(' · ')
  return (
    <Line {...anchor} to={path} icon={ICONS[kind]} title={title} detail={detail} at={at}>
      {children}
      {standing && <Badge tone={TONES[standing]}>{t(standing)}</Badge>}
    </Line>
  )
}
