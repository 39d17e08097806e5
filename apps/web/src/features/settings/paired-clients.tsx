import type { PairedClient } from '@workbench/shared/status'
import { type ReactNode, useState } from 'react'
import { Badge, ToneIcon } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { Card, Section } from '../../ui/layout.tsx'
import { Failure } from '../../ui/notice.tsx'
import { Loaded } from '../../ui/states.tsx'
import { Time } from '../../ui/time.tsx'
import { t } from './messages.ts'
import { RevokeDialog, SecretDialog, TokenDialog } from './pairing-dialogs.tsx'
import { useCreateLink, usePairedClients } from './queries.ts'

function Client({ client }: { client: PairedClient }): ReactNode {
  const [revoking, setRevoking] = useState(false)
  return (
    <div className="wb-setting" role="group" aria-label={client.name}>
      <ToneIcon tone="neutral" icon={client.kind === 'person' ? 'browser' : 'terminal'} />
      <div className="wb-grow">
        {client.name} {client.current && <Badge tone="info">{t('current')}</Badge>}
        <small>
          {t(client.kind)} <Time at={client.createdAt} />
        </small>
      </div>
      <Button variant="danger" onClick={() => setRevoking(true)}>
        {t('revoke')}
      </Button>
      {revoking && <RevokeDialog client={client} onClose={() => setRevoking(false)} />}
    </div>
  )
}

export function PairedClients(): ReactNode {
  const clients = usePairedClients()
  const link = useCreateLink()
  const [minting, setMinting] = useState(false)
  return (
    <Section title={t('paired')}>
      <Loaded query={clients}>
        {(all) => (
          <Card rows>
            {all.map((client) => (
              <Client key={client.id} client={client} />
            ))}
          </Card>
        )}
      </Loaded>
      <div className="wb-row">
        <Button icon="link" busy={link.isPending} onClick={() => link.mutate()}>
          {t('pairAnother')}
        </Button>
        <Button icon="terminal" onClick={() => setMinting(true)}>
          {t('newToken')}
        </Button>
      </div>
      <Failure error={link.error} />
      {link.data && (
        <SecretDialog title={t('pairAnother')} text={t('linkText')} secret={link.data} onClose={link.reset} />
      )}
      {minting && <TokenDialog onClose={() => setMinting(false)} />}
    </Section>
  )
}
