import type { HomeSummary, Training } from '@workbench/shared/learning-views'
import { type ReactNode, useRef, useState } from 'react'
import type { Area } from '../../lib/area.ts'
import { moveFocus, useShortcuts } from '../../lib/keyboard.ts'
import { localized } from '../../lib/phrases.ts'
import { hrefOf, type Path } from '../../lib/route.ts'
import { baseName } from '../../lib/text.ts'
import { useFilter } from '../../lib/view-state.ts'
import { Badge } from '../../ui/badge.tsx'
import { CreateButton } from '../../ui/button.tsx'
import { SearchField } from '../../ui/form.tsx'
import { Page, Section } from '../../ui/layout.tsx'
import { Loaded, NoMatch } from '../../ui/states.tsx'
import { NewHomeDialog } from './dialogs.tsx'
import { HomeView } from './home-view.tsx'
import { t } from './messages.ts'
import { HomeCounts, Lines, nameOf, When } from './parts.tsx'
import { homePath, useHomes } from './queries.ts'

function HomeCard({ home }: { home: HomeSummary }): ReactNode {
  return (
    <a className="wb-card wb-home-card" href={hrefOf(homePath(home.address))}>
      <span className="wb-row">
        <strong className="wb-truncate wb-grow" title={nameOf(home)}>
          {nameOf(home)}
        </strong>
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
            <strong>{baseName(workspace)}</strong> <span className="wb-muted">{localized(message)}</span>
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
  const [q, filter] = useFilter('homes')
  const matches = (home: HomeSummary): boolean =>
    `${nameOf(home)} ${home.address}`.toLowerCase().includes(q.toLowerCase())
  const view = useRef<HTMLDivElement>(null)
  const move = (step: 1 | -1) => () => moveFocus(view.current, '.wb-home-card', step)
  useShortcuts({ j: move(1), k: move(-1) })
  return (
    <div ref={view} className="wb-view">
      <div className="wb-toolbar">
        <h2 className="wb-unseen">{t('learning')}</h2>
        <SearchField label={t('filterHomes')} {...filter} />
        <small className="wb-grow wb-truncate">{t('intro')}</small>
        <CreateButton onClick={() => setCreating(true)}>{t('newHome')}</CreateButton>
      </div>
      <Loaded query={useHomes()}>
        {({ homes, trainings }) => (
          <Page wide>
            {[...new Set([null, ...homes.map(({ organization }) => organization)])].map((organization) => {
              const own = homes.filter((home) => home.organization === organization)
              const business = organization && own.find(({ type }) => type === 'business')?.displayName
              const shown = own.filter(matches)
              return (
                shown.length > 0 && (
                  <Section
                    key={organization}
                    title={business ?? organization ?? t('yours')}
                    count={shown.length}
                  >
                    <div className="wb-home-grid">
                      {shown.map((home) => (
                        <HomeCard key={home.address} home={home} />
                      ))}
                    </div>
                  </Section>
                )
              )
            })}
            {!homes.some(matches) && <NoMatch onClear={() => filter.onChange('')} />}
            {!q && trainings.length > 0 && <Trainings trainings={trainings} />}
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
