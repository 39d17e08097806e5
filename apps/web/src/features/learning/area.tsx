import type { HomeSummary, Training } from '@workbench/shared/learning-views'
import { type ReactNode, useState } from 'react'
import type { Area } from '../../lib/area.ts'
import { hrefOf, type Path } from '../../lib/route.ts'
import { Badge } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { Page, Section } from '../../ui/layout.tsx'
import { Loaded } from '../../ui/states.tsx'
import { NewHomeDialog } from './dialogs.tsx'
import { HomeView } from './home-view.tsx'
import { t } from './messages.ts'
import { folderName, HomeCounts, Lines, nameOf, When } from './parts.tsx'
import { homePath, useHomes } from './queries.ts'

function HomeCard({ home }: { home: HomeSummary }): ReactNode {
  return (
    <a className="wb-card wb-home-card" href={hrefOf(homePath(home.address))}>
      <span className="wb-row">
        <strong className="wb-truncate wb-grow">{nameOf(home)}</strong>
        <Badge>{t(home.status === 'archived' ? 'archived' : home.type)}</Badge>
      </span>
      <code className="wb-muted wb-truncate">{home.address}</code>
      <span className="wb-row wb-wrap">
        <HomeCounts home={home} />
      </span>
    </a>
  )
}

function Trainings({ trainings }: { trainings: Training[] }): ReactNode {
  return (
    <Lines title={t('training')}>
      {trainings.map(({ workspace, code, message, at }) => (
        <>
          <span className="wb-grow wb-prose">
            <strong>{folderName(workspace)}</strong> <span className="wb-muted">{message}</span>
          </span>
          <Badge tone={code.startsWith('EXTRACTOR') ? 'warn' : 'neutral'}>{t(`training.${code}`)}</Badge>
          <When at={at} />
        </>
      ))}
    </Lines>
  )
}

function Directory(): ReactNode {
  const [creating, setCreating] = useState(false)
  return (
    <div className="wb-view">
      <div className="wb-toolbar">
        <h2 className="wb-when">{t('learning')}</h2>
        <p className="wb-muted wb-grow wb-truncate">{t('intro')}</p>
        <Button variant="primary" icon="plus" onClick={() => setCreating(true)}>
          {t('newHome')}
        </Button>
      </div>
      <Loaded query={useHomes()}>
        {({ homes, trainings }) => (
          <Page wide>
            {[...new Set([null, ...homes.map(({ organization }) => organization)])].map((organization) => {
              const own = homes.filter((home) => home.organization === organization)
              const business = organization && own.find(({ type }) => type === 'business')?.displayName
              return (
                <Section key={organization} title={business ?? organization ?? t('yours')} count={own.length}>
                  <div className="wb-home-grid">
                    {own.map((home) => (
                      <HomeCard key={home.address} home={home} />
                    ))}
                  </div>
                </Section>
              )
            })}
            {trainings.length > 0 && <Trainings trainings={trainings} />}
          </Page>
        )}
      </Loaded>
      {creating && <NewHomeDialog onClose={() => setCreating(false)} />}
    </div>
  )
}

function Learning({ path: [address, tab = '', id] }: { path: Path }): ReactNode {
  return address ? <HomeView key={address} address={address} tab={tab} id={id} /> : <Directory />
}

export const learningArea: Area = { id: 'learning', icon: 'book', label: () => t('learning'), View: Learning }
