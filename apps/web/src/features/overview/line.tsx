import type { DecisionSummary } from '@workbench/shared/decisions'
import type { RecordKind, RecordLine, Standing } from '@workbench/shared/overview'
import { PERSON } from '@workbench/shared/team'
import type { AnchorHTMLAttributes, ReactNode } from 'react'
import { useCaption, useDecisionKind } from '../../lib/decision-kinds.ts'
import { localized } from '../../lib/phrases.ts'
import { decisionPath, hrefOf, type Path } from '../../lib/route.ts'
import { Badge, type Tone, ToneIcon } from '../../ui/badge.tsx'
import { DecisionStanding } from '../../ui/decision-standing.tsx'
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

/** The kinds whose title the server may have worded. */
const WORDED: RecordKind[] = ['home', 'lesson', 'worklog']

type Anchor = AnchorHTMLAttributes<HTMLAnchorElement>

interface LineProps extends Anchor {
  to: Path
  icon: IconName
  tone?: Tone
  title: string
  detail: string
  at: string
}

function Line(props: LineProps): ReactNode {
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

interface DecisionLinkProps extends Anchor {
  decision: DecisionSummary
}

export function DecisionLink({ decision, children, ...anchor }: DecisionLinkProps): ReactNode {
  const { icon, label } = useDecisionKind(decision.kind)
  const { title, origin, Flag } = useCaption(decision)
  const open = decision.status === 'open'
  return (
    <Line
      {...anchor}
      to={decisionPath(decision.id, !open)}
      icon={icon}
      tone={open ? 'info' : 'neutral'}
      title={title}
      detail={`${label()} · ${origin}`}
      at={decision.answer?.at ?? decision.createdAt}
    >
      {Flag && <Flag />}
      {children}
    </Line>
  )
}

export function RecordLink({ record, children, ...anchor }: Anchor & { record: RecordLine }): ReactNode {
  const { kind, title, place, standing, at, path, decision } = record
  if (decision) {
    return (
      <DecisionLink {...anchor} decision={decision}>
        <DecisionStanding decision={decision} />
      </DecisionLink>
    )
  }
  const detail = [t(kind), place === PERSON ? t('you') : localized(place)].filter(Boolean).join(' · ')
  return (
    <Line
      {...anchor}
      to={path}
      icon={ICONS[kind]}
      title={WORDED.includes(kind) ? localized(title) : title}
      detail={detail}
      at={at}
    >
      {children}
      {standing && <Badge tone={TONES[standing]}>{t(standing)}</Badge>}
    </Line>
  )
}
