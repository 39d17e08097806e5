import { type TeamSubjects, WHOLE_TEAM } from '@workbench/shared/team'
import type { ComponentType, ReactNode } from 'react'
import type { DecisionKindView, DecisionKindViews } from '../../lib/decision-kinds.ts'
import { localized } from '../../lib/phrases.ts'
import type { IconName } from '../../ui/icon.tsx'
import { Section } from '../../ui/layout.tsx'
import { Markdown } from '../../ui/markdown/markdown.tsx'
import { Notice } from '../../ui/notice.tsx'
import { MessageCard } from './mail/message.tsx'
import { type Key, t } from './messages.ts'
import { meterLabel } from './parts/limits.tsx'
import { ClaimView } from './projects/claim.tsx'
import { WorkLinks } from './work/work-view.tsx'

type Kind = keyof TeamSubjects
type Props<Each extends Kind> = { subject: TeamSubjects[Each] }

function ProjectClaim({
  subject: { project, claim, reworkedFor, faults },
}: Props<'project-claim'>): ReactNode {
  return (
    <>
      {faults && (
        <Notice
          tone={faults.length > 0 ? 'bad' : 'good'}
          title={t(faults.length > 0 ? 'citedFails' : 'citedHolds')}
        >
          {faults.map(localized).join('\n')}
        </Notice>
      )}
      {reworkedFor && (
        <Notice tone="neutral" icon="undo" title={t('reworkedFor')}>
          {reworkedFor}
        </Notice>
      )}
      <Section title={t('goal')}>
        <Markdown text={project.goal} />
      </Section>
      <Section title={t('claim')}>
        <ClaimView claim={claim} />
      </Section>
    </>
  )
}

function Mail({ subject }: Props<'mail'>): ReactNode {
  return <MessageCard message={subject.message} />
}

function WorkStalled({ subject: { work, criteria, because, note } }: Props<'work-stalled'>): ReactNode {
  return (
    <>
      <Notice tone="warn" title={t(`stall.${because}`)}>
        {note}
      </Notice>
      <WorkLinks title={t('work')} work={[work]} />
      <Section title={t('criteria')}>
        <Markdown text={criteria} />
      </Section>
    </>
  )
}

/** The server names what is held back by its session's title, which starts with the kind of session. */
function heldName(sessionTitle: string): string {
  return localized(sessionTitle.replace(/^\w+ · /, ''))
}

function LimitReached({ subject: { meter, waiting } }: Props<'limit-reached'>): ReactNode {
  const allowed = meter.allowed.toLocaleString()
  return (
    <Notice tone="warn" icon="pause" title={`${meterLabel(meter)}: ${t('used', { used: allowed, allowed })}`}>
      {t('held', { title: heldName(waiting) })}
    </Notice>
  )
}

function view<Each extends Kind>(
  kind: Each,
  icon: IconName,
  Subject: ComponentType<Props<Each>>,
): DecisionKindView<TeamSubjects[Each]> {
  return {
    icon,
    Subject,
    label: () => t(kind === 'mail' ? 'mail-kind' : kind),
    question: () => t(`${kind}.question`),
    option: (id) => ({
      label: t(`do.${id}` as Key),
      done: t(`done.${id}` as Key),
      effect: t(`effect.${id}` as Key),
    }),
  }
}

export const TEAM_DECISION_KINDS: DecisionKindViews<Kind> = {
  'project-claim': {
    ...view('project-claim', 'passed', ProjectClaim),
    barred: (option, { faults }) => option === 'accept' && Boolean(faults?.length) && t('citedBars'),
  },
  mail: view('mail', 'inbox', Mail),
  'work-stalled': view('work-stalled', 'warning', WorkStalled),
  'limit-reached': {
    ...view('limit-reached', 'pause', LimitReached),
    caption: ({ title, origin }) => ({
      origin: heldName(origin),
      title: title === WHOLE_TEAM ? t('wholeTeam') : localized(title),
    }),
  },
}
