import type { VoiceServices } from '@workbench/shared/polish'
import type { Meter } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { hrefOf } from '../../lib/route.ts'
import { Badge } from '../../ui/badge.tsx'
import { Setting } from '../../ui/form.tsx'
import { Card, Section } from '../../ui/layout.tsx'
import { Loaded } from '../../ui/states.tsx'
import { t } from './messages.ts'
import { useAllowances } from './queries.ts'

function Budgets({ meters }: { meters: Meter[] }): ReactNode {
  const change = (
    <a className="wb-link" href={hrefOf(['team', 'organization'])}>
      {t('changeBudgets')}
    </a>
  )
  return (
    <Section title={t('budgets')} actions={change}>
      <Card rows>
        {meters.map(({ name, used, allowed }) => (
          <div key={name} className="wb-setting">
            <span className="wb-grow">{t(`budget.${name}`)}</span>
            <Badge tone={used >= allowed ? 'warn' : 'neutral'}>
              {used.toLocaleString()} / {allowed.toLocaleString()}
            </Badge>
          </div>
        ))}
      </Card>
      <small>{t('budgetsHint')}</small>
    </Section>
  )
}

function Voice({ dsh, url, interviewer }: VoiceServices): ReactNode {
  const hasSpeech = 'SpeechRecognition' in window || 'webkitSpeechRecognition' in window
  const services = [
    ['dsh', dsh && t(dsh.local ? 'voice.local' : 'voice.provider')],
    ['url', url && t('voice.host', url)],
    ['browser', hasSpeech && t('voice.maker')],
    ['interviewer', interviewer && t('voice.host', interviewer)],
  ] as const
  return (
    <Section title={t('voice')}>
      <Card rows>
        {services.map(([name, destination]) => (
          <Setting key={name} label={t(`voice.${name}`)} hint={destination || t(`voice.${name}.needs`)}>
            <Badge tone={destination ? 'good' : 'neutral'}>{t(destination ? 'available' : 'notSetUp')}</Badge>
          </Setting>
        ))}
      </Card>
    </Section>
  )
}

export function Allowances(): ReactNode {
  return (
    <Loaded query={useAllowances()}>
      {({ team, voice }) => (
        <>
          <Budgets meters={team} />
          <Voice {...voice} />
        </>
      )}
    </Loaded>
  )
}
