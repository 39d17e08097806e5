import type { ReactNode } from 'react'
import type { Area } from '../../lib/area.ts'
import { useStatus } from '../../lib/queries.ts'
import type { Path } from '../../lib/route.ts'
import { Count } from '../../ui/badge.tsx'
import { Switch } from '../../ui/form.tsx'
import { Card, NavLink, Page, Section } from '../../ui/layout.tsx'
import { Failure } from '../../ui/notice.tsx'
import { Allowances } from './allowances.tsx'
import { Health } from './health.tsx'
import { t } from './messages.ts'
import { NotificationSetting } from './notifications.tsx'
import { PairedClients } from './paired-clients.tsx'
import { usePause } from './queries.ts'

function General(): ReactNode {
  const paused = useStatus().data?.paused ?? false
  const pause = usePause()
  return (
    <>
      <h2 className="wb-title">{t('general')}</h2>
      <Section title={t('agents')}>
        <Card rows>
          <Switch label={t('pause')} hint={t('pauseHint')} value={paused} onChange={pause.mutate} />
          <NotificationSetting />
        </Card>
        <Failure error={pause.error} />
      </Section>
      <PairedClients />
      <Allowances />
    </>
  )
}

function Settings({ path }: { path: Path }): ReactNode {
  const onHealth = path[0] === 'health'
  return (
    <div className="wb-view">
      <div className="wb-toolbar">
        <nav className="wb-tabs" aria-label={t('title')}>
          <NavLink to={['settings']} current={!onHealth}>
            {t('general')}
          </NavLink>
          <NavLink to={['settings', 'health']} current={onHealth}>
            {t('health')}
            <Count value={useStatus().data?.problems.length} urgent />
          </NavLink>
        </nav>
      </div>
      <Page>{onHealth ? <Health /> : <General />}</Page>
    </div>
  )
}

export const settingsArea: Area = { id: 'settings', icon: 'sliders', label: () => t('title'), View: Settings }
