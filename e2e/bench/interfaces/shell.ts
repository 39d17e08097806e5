import type { PairedClient } from '@workbench/shared/status'
import { codeOf } from '../../harness/routes.ts'
import type { Tour } from './tour.ts'

export const pairing: Tour = {
  rounds: 6,
  cases: ({ dsh }) => ({
    'POST /api/pairing/links': (time) => time.route(),
    'POST /pair': async (time) =>
      time.route({ code: codeOf(await dsh.freshLink()), name: 'Another browser' }),
    'POST /api/pairing/tokens': (time) => time.route({ name: 'A script' }),
    'DELETE /api/pairing/:id': async (time) =>
      time.route({ id: (await dsh.api<PairedClient[]>('/pairing')).at(-1)!.id }),
    'POST /api/pause': (time) => time.route({ paused: false }),
  }),
}

/** A second link within ten seconds is refused. */
export const linkRequest: Tour = {
  rounds: 1,
  cases: () => ({ 'POST /pair/request': (time) => time.route() }),
}
