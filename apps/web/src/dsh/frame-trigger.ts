import { t } from '../features/learning/messages.ts'
import { server } from '../features/learning/queries.ts'
import { json } from '../lib/http.ts'
import { useToken } from '../lib/token.ts'
import type { ClientContext } from './context.ts'

/** Offers the shared Homes in the composer's `@` menu. The server opens a Frame on each that a message names. */
export function offerFrames(ctx: ClientContext): void {
  ctx.inject(['inputTriggers'], (scope) =>
    scope.effect(() =>
      scope.inputTriggers.registerSource({
        trigger: '@',
        name: 'workbench-homes',
        showGroupTitle: false,
        async candidates({ sessionId }, { query }) {
          if (!useToken.getState().token) return []
          const homes = await json(server.frames.$get({ query: { session: sessionId } }))
          return homes
            .filter(({ address, displayName }) =>
              `${address} ${displayName}`.toLowerCase().includes(query.toLowerCase()),
            )
            .map(({ address, displayName }) => ({
              name: address,
              description: displayName,
              section: t('frames'),
            }))
        },
        onPick: ({ candidate }) => ({ text: `@${candidate.name} ` }),
      }),
    ),
  )
}
