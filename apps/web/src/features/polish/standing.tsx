import type { PolishSummary } from '@workbench/shared/polish'
import type { ReactNode } from 'react'
import { Badge, type Tone } from '../../ui/badge.tsx'
import { t } from './messages.ts'

const TONES: Record<string, Tone> = { starting: 'info', running: 'good', failed: 'bad', finishing: 'info' }

export function Standing({ session: { phase, server } }: { session: PolishSummary }): ReactNode {
  const standing = phase === 'open' ? server : phase
  return <Badge tone={TONES[standing] ?? 'neutral'}>{t(standing)}</Badge>
}

export function projectOf({ workspace }: PolishSummary): string {
  return workspace.split(/[/\\]/).at(-1)!
}
