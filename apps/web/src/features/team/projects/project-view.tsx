import type { Claim, ProjectDetail } from '@workbench/shared/team'
import { type ReactNode, useState } from 'react'
import { decisionPath, navigate } from '../../../lib/route.ts'
import { previewOf } from '../../../lib/text.ts'
import { actorName } from '../../../ui/actor-name.ts'
import { Badge } from '../../../ui/badge.tsx'
import { Button } from '../../../ui/button.tsx'
import { Card, Disclosure, Facts, Page, Section, useWayBack } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { Failure, Notice } from '../../../ui/notice.tsx'
import { PagedList } from '../../../ui/paged-list.tsx'
import { Loaded } from '../../../ui/states.tsx'
import { Time } from '../../../ui/time.tsx'
import { t } from '../messages.ts'
import { LimitsDialog } from '../parts/limits.tsx'
import { nameOf, ProjectBadge, Standing } from '../parts/standing.tsx'
import { byId, routes, showChat, useTeamAction, useTeamQuery, useWorkRows } from '../queries.ts'
import { WorkDialog } from '../work/work-dialog.tsx'
import { WorkLink } from '../work/work-view.tsx'
import { ClaimView } from './claim.tsx'

function PastClaim({ claim }: { claim: Claim }): ReactNode {
  const { verdict } = claim
  const sentBack = verdict?.outcome === 'rework'
  const summary = (
    <>
      <span className="wb-grow wb-truncate">{previewOf(claim.summary)}</span>
      <small>
        <Time at={claim.submittedAt} />
      </small>
      {sentBack ? (
        <Badge tone="bad">{t('done.rework')}</Badge>
      ) : (
        <ProjectBadge status={verdict ? 'accepted' : 'awaiting_acceptance'} />
      )}
    </>
  )
  return (
    <Disclosure summary={summary} startsOpen={!sentBack}>
      {verdict?.note && (
        <Notice tone="neutral" icon="comment" title={actorName(verdict.by)}>
          {verdict.note}
        </Notice>
      )}
      <ClaimView claim={claim} />
    </Disclosure>
  )
}

function ProjectWork({ id }: { id: string }): ReactNode {
  const rows = useWorkRows({ project: id })
  const total = rows.firstPage.data?.total ?? 0
  return (
    total > 0 && (
      <Section title={t('work')} count={total}>
        <div className="wb-card wb-project-work">
          <PagedList label={t('work')} rows={rows} rowHeight={44} empty={null}>
            {(work) => <WorkLink work={work} />}
          </PagedList>
        </div>
      </Section>
    )
  )
}

function Project({ project }: { project: ProjectDetail }): ReactNode {
  const { id, status, seats, claims } = project
  const [dialog, setDialog] = useState<'work' | 'limits'>()
  const close = (): void => setDialog(undefined)
  const chat = useTeamAction(() => routes.projects[':id'].chat.$post(byId(id)), showChat)
  return (
    <Page>
      <div className="wb-row wb-wrap">
        <h2 className="wb-title wb-team-title">{project.title}</h2>
        <Button icon="comment" busy={chat.isPending} onClick={() => chat.mutate()}>
          {t('projectChat')}
        </Button>
        <Button onClick={() => setDialog('limits')}>{t('limits')}</Button>
        {status === 'open' && <Button onClick={() => setDialog('work')}>{t('handOut')}</Button>}
        {status === 'awaiting_acceptance' && (
          <Button variant="primary" onClick={() => navigate(decisionPath(claims[0]?.decisionId))}>
            {t('review')}
          </Button>
        )}
      </div>
      <Failure error={chat.error} />
      <Standing
        runtime={project.session?.runtime}
        work={<Badge>{t('delivered', project.work)}</Badge>}
        project={status}
      />
      <Markdown text={project.goal} />
      <Section title={t('doneWhen')}>
        <ol className="wb-steps">
          {project.doneWhen.map((point, index) => (
            <li key={index}>{point}</li>
          ))}
        </ol>
      </Section>
      <Section title={t('seats')}>
        <Facts
          facts={[
            [nameOf(project.lead), t('lead')],
            ...seats.map(({ home, responsibility }): [string, string] => [nameOf(home), responsibility]),
          ]}
        />
      </Section>
      <ProjectWork id={id} />
      {claims.length > 0 && (
        <Section title={t('claims')}>
          <Card rows>
            {claims.map((claim) => (
              <PastClaim key={claim.id} claim={claim} />
            ))}
          </Card>
        </Section>
      )}
      {dialog === 'work' && <WorkDialog project={id} onClose={close} />}
      {dialog === 'limits' && <LimitsDialog title={t('limits')} scope={id} onClose={close} />}
    </Page>
  )
}

export function ProjectView({ id }: { id: string }): ReactNode {
  useWayBack(['team', 'projects'])
  const query = useTeamQuery(['project', id], () => routes.projects[':id'].$get(byId(id)))
  return <Loaded query={query}>{(project) => <Project project={project} />}</Loaded>
}
