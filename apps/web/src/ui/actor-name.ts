import { localized } from '../lib/phrases.ts'
import { t } from './messages.ts'

/** Records name an actor as `person (NAME)`, `script (NAME)` or `agent SESSION`. */
export function actorName(recorded: string): string {
  const [, kind, name = ''] = /^(person|script) \((.*)\)$/s.exec(recorded) ?? []
  if (kind) return kind === 'person' ? name : t('actor.script', { name })
  return recorded.startsWith('agent ') ? t('actor.agent') : localized(recorded)
}
