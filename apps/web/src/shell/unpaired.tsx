import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { printPairingLink, usePairing } from '../lib/pairing.ts'
import { Button } from '../ui/button.tsx'
import { Failure, Notice } from '../ui/notice.tsx'
import { Empty } from '../ui/states.tsx'
import { t } from './messages.ts'

export function Unpaired(): ReactNode {
  const { failure } = usePairing()
  const print = useMutation({ mutationFn: printPairingLink })
  return (
    <Empty icon="link" title={t('pair.title')} text={t('pair.text')}>
      <Button variant="primary" icon="terminal" busy={print.isPending} onClick={() => print.mutate()}>
        {t('pair.print')}
      </Button>
      {failure && print.isIdle && (
        <Notice tone="bad" title={t('pair.failed')} alert>
          {failure}
        </Notice>
      )}
      {print.isSuccess && (
        <Notice tone="good" alert>
          {t('pair.printed')}
        </Notice>
      )}
      <Failure error={print.error} />
    </Empty>
  )
}
