import type { SessionKind, SessionTeam } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { useToken } from '../../lib/token.ts'
import { Badge } from '../../ui/badge.tsx'
import { SessionButton } from '../../ui/button.tsx'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { Card, Page, Section } from '../../ui/layout.tsx'
import { Empty, Loaded } from '../../ui/states.tsx'
import { t } from './messages.ts'
import { AgentBadge, nameOf, Standing, WorkBadge } from './parts/standing.tsx'
import { ledgerHref, teamHref } from './paths.ts'
import { ProjectRow } from './projects/project-list.tsx'
import { byId, routes, useTeamQuery } from './queries.ts'

interface SessionProps {
  sessionId: string
}

const KIND_ICONS: Record<SessionKind, IconName> = {
  chat: 'comment',
  principal: 'people',
  project: 'passed',
  worker: 'board',
  inbox: 'inbox',
}

export function sessionTabLabel(): string {
  return t('sessionTab')
}

function useKind(sessionId: string): SessionKind | undefined {
  return useTeamQuery(['kinds'], () => routes.sessions.$get()).data?.[sessionId]
}

export function SessionKindIcon({ sessionId }: SessionProps): ReactNode {
  const kind = useKind(sessionId)
  return (
    kind && (
      <span className="wb wb-row" role="img" aria-label={t(`session.${kind}`)} title={t(`session.${kind}`)}>
        <Icon name={KIND_ICONS[kind]} size={14} />
      </span>
    )
  )
}

export function SessionKindBadge({ sessionId }: SessionProps): ReactNode {
  const kind = useKind(sessionId)
  return (
    kind && (
      <span className="wb wb-row">
        <Badge icon={KIND_ICONS[kind]}>{t(`session.${kind}`)}</Badge>
      </span>
    )
  )
}

function SessionWork({ sessionId, team }: SessionProps & { team: SessionTeam }): ReactNode {
  const { home, kind, work, projects, unhandled } = team
  return (
    <>
      <div className="wb-row wb-wrap">
        <h2 className="wb-title">
          <a className="wb-link" href={ledgerHref(home.address)}>
            {nameOf(home)}
          </a>
        </h2>
        <Badge icon={KIND_ICONS[kind]}>{t(`session.${kind}`)}</Badge>
        {team.runtime && <AgentBadge runtime={team.runtime} />}
        {unhandled > 0 && (
          <a className="wb-link" href={teamHref('mail')}>
            {t('unhandled', { count: unhandled })}
          </a>
        )}
      </div>
      <Section title={t('work')}>
        {work.length === 0 && <p className="wb-muted">{t('noSessionWork')}</p>}
        {work.map(({ id, goal, from, to, status, worker, project }) => (
          <div key={id} className="wb-card wb-card-padded wb-stack">
            <div className="wb-row">
              <a className="wb-grow" href={teamHref('work', id)}>
                <strong className="wb-link">{goal}</strong>
                <br />
                <small>
                  {nameOf(from)} → {nameOf(to)}
                </small>
              </a>
              {worker?.opened && worker.id !== sessionId && (
                <SessionButton sessionId={worker.id}>{t('worker')}</SessionButton>
              )}
            </div>
            <Standing
              runtime={worker?.runtime}
              work={<WorkBadge status={status} />}
              project={project?.status}
            />
          </div>
        ))}
      </Section>
      {projects.length > 0 && (
        <Section title={t('projects')}>
          <Card rows>
            {projects.map((project) => (
              <ProjectRow key={project.id} project={project} />
            ))}
          </Card>
        </Section>
      )}
    </>
  )
}

/** The tab beside Chat. `children` is the learning half, which is another feature's. */
export function SessionTab({ sessionId, children }: SessionProps & { children: ReactNode }): ReactNode {
  const { token } = useToken()
  const query = useTeamQuery(['session', sessionId], () => routes.sessions[':id'].$get(byId(sessionId)))
  return (
    <section className="wb wb-view wb-session-tab" aria-label={t('sessionTab')}>
      <Page>
        {token ? (
          <Loaded query={query}>
            {(team) =>
              team ? (
                <SessionWork sessionId={sessionId} team={team} />
              ) : (
                <Empty icon="board" title={t('unbound')} />
              )
            }
          </Loaded>
        ) : (
          <Empty icon="lock" title={t('pairFirst')} />
        )}
        {token && children}
      </Page>
    </section>
  )
}
