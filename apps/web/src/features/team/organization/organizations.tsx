import { type Organization, type TeamOverview, WHOLE_TEAM } from '@workbench/shared/team'
import { type ReactNode, useState } from 'react'
import { navigate } from '../../../lib/route.ts'
import { Button } from '../../../ui/button.tsx'
import { Page, Section } from '../../../ui/layout.tsx'
import { Failure, Notice } from '../../../ui/notice.tsx'
import { Empty } from '../../../ui/states.tsx'
import { t } from '../messages.ts'
import { LimitsDialog } from '../parts/limits.tsx'
import { routes, useTeamAction } from '../queries.ts'
import { Chart, HomeCard } from './chart.tsx'

function SampleGuide({ sample }: { sample: Organization }): ReactNode {
  const project = { title: t('sampleTitle'), goal: t('sampleGoal'), doneWhen: t('sampleDoneWhen') }
  const start = useTeamAction(
    () => routes.projects.$post({ json: { ...project, lead: sample.members[0]!.home, key: project.title } }),
    ({ id }) => navigate(['team', 'projects', id]),
  )
  return (
    <Notice tone="info" title={t('guide')}>
      <ol className="wb-steps">
        {([1, 2, 3] as const).map((step) => (
          <li key={step}>{t(`guide.${step}`)}</li>
        ))}
      </ol>
      <Button icon="arrow" busy={start.isPending} onClick={() => start.mutate()}>
        {t('startSample')}
      </Button>
      <Failure error={start.error} />
    </Notice>
  )
}

export function Organizations({
  overview,
  onCreate,
}: {
  overview: TeamOverview
  onCreate: () => void
}): ReactNode {
  const { organizations, homes } = overview
  const [limiting, setLimiting] = useState(false)
  const sample = useTeamAction(() => routes.sample.$post())
  const others = homes.filter(({ organizationId }) => organizationId === null)
  const sampleButton = !organizations.some((each) => each.sample) && (
    <Button busy={sample.isPending} onClick={() => sample.mutate()}>
      {t('createSample')}
    </Button>
  )
  return (
    <Page wide>
      {organizations.length === 0 && (
        <Empty icon="people" title={t('noTeam')} text={t('noTeamText')}>
          <div className="wb-row">
            <Button variant="primary" onClick={onCreate}>
              {t('noTeam')}
            </Button>
            {sampleButton}
          </div>
        </Empty>
      )}
      {organizations.map((organization) => (
        <section key={organization.id} className="wb-stack" aria-label={organization.name}>
          <div>
            <h2 className="wb-title">{organization.name}</h2>
            <p className="wb-muted wb-prose">{organization.mission}</p>
          </div>
          <Chart organization={organization} homes={homes} />
          {organization.sample && <SampleGuide sample={organization} />}
        </section>
      ))}
      <Failure error={sample.error} />
      {others.length > 0 && (
        <Section title={t('otherHomes')}>
          <div className="wb-row wb-wrap wb-home-nodes">
            {others.map((home) => (
              <HomeCard key={home.address} home={home} />
            ))}
          </div>
        </Section>
      )}
      <div className="wb-row">
        <Button icon="sliders" onClick={() => setLimiting(true)}>
          {t('teamLimits')}
        </Button>
        {organizations.length > 0 && sampleButton}
      </div>
      {limiting && (
        <LimitsDialog title={t('teamLimits')} scope={WHOLE_TEAM} onClose={() => setLimiting(false)} />
      )}
    </Page>
  )
}
