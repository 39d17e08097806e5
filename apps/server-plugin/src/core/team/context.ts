import type { Citation } from '@workbench/shared/links'
import type { Learning } from '../learning/index.ts'
import { MailSearch } from './mail/search.ts'

/** What the operations of this area share. */
export interface Team extends Learning {
  timeZone: string
  mailSearch: MailSearch
  /** The workbench's list of what does not work. */
  problems: Map<string, string>
  /** Verifies a cited run or research run again, and says why it no longer holds. */
  faultOf?: (cited: Citation) => Promise<string | undefined>
}

export function teamContext(learning: Learning, problems: Map<string, string>): Team {
  let timeZone = learning.config.timeZone
  return {
    ...learning,
    // Asking the system for its zone loads the date formats, which a start with no team should not wait for.
    get timeZone() {
      return (timeZone ??= new Intl.DateTimeFormat().resolvedOptions().timeZone)
    },
    mailSearch: new MailSearch(learning.ledger),
    problems,
  }
}
