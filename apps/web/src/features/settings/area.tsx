import type { ReactNode } from 'react'
import type { Area } from '../../lib/area.ts'
import { useStatus } from '../../lib/queries.ts'
import { Switch } from '../../ui/form.tsx'
import { Card, Page, Section } from '../../ui/layout.tsx'
import { Failure } from '../../ui/notice.tsx'
import { t } from './messages.ts'
import { PairedClients } from './paired-clients.tsx'
import { usePause } from './queries.ts'

function Settings(): ReactNode {
  const paused = useStatus().data?.paused ?? false
  const pause = usePause()
  return (
    <Page>
      <h2 className="wb-title">{t('title')}</h2>
      <Section title={t('agents')}>
        <Card rows>
          <Switch label={t('pause')} hint={t('pauseHint')} value={paused} onChange={pause.mutate} />
        </Card>
        <Failure error={pause.error} />
      </Section>
      <PairedClients />
    </Page>
  )
}

export const settingsArea: Area = { id: 'settings', icon: 'sliders', label: () => t('title'), View: Settings }
