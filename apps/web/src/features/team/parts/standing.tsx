import { type Party, PERSON, type ProjectStatus, type Runtime, type WorkStatus } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { localized } from '../../../lib/phrases.ts'
import { Badge, type Tone } from '../../../ui/badge.tsx'
import { t } from '../messages.ts'

const WORK_TONES: Record<WorkStatus, Tone> = {
  open: 'neutral',
  accepted: 'info',
  stalled: 'warn',
  completed: 'good',
  cancelled: 'neutral',
}
const PROJECT_TONES: Record<ProjectStatus, Tone> = {
  open: 'neutral',
  awaiting_acceptance: 'info',
  accepted: 'good',
}

export function nameOf({ address, name }: Party): string {
  return address === PERSON ? t('you') : localized(name)
}

export function WorkBadge({ status }: { status: WorkStatus }): ReactNode {
  return <Badge tone={WORK_TONES[status]}>{t(`work.${status}`)}</Badge>
}

export function ProjectBadge({ status }: { status: ProjectStatus }): ReactNode {
  return <Badge tone={PROJECT_TONES[status]}>{t(`project.${status}`)}</Badge>
}

export function AgentBadge({ runtime }: { runtime: Runtime | undefined }): ReactNode {
  return <Badge tone={runtime === 'running' ? 'info' : 'neutral'}>{t(`agent.${runtime ?? 'none'}`)}</Badge>
}

interface StandingProps {
  runtime: Runtime | undefined
  work: ReactNode
  project: ProjectStatus | undefined
}

/** Three facts, of which none implies another. */
export function Standing({ runtime, work, project }: StandingProps): ReactNode {
  const facts = {
    agent: <AgentBadge runtime={runtime} />,
    work,
    project: project && <ProjectBadge status={project} />,
  }
  return (
    <dl className="wb-standing">
      {(['agent', 'work', 'project'] as const).map(
        (name) =>
          facts[name] && (
            <div key={name}>
              <dt>{t(name)}</dt>
              <dd>{facts[name]}</dd>
            </div>
          ),
      )}
    </dl>
  )
}
