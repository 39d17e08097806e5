import type { Context } from '@deepseek-ai/cordis'
import type { Workbench } from '../core/workbench.ts'

const GATHER_MS = 3000

/** DSH counts a session's tokens, so no change of ours tells the panel that a cost has grown. */
export function announceTokens(ctx: Context, { ledger }: Workbench): void {
  let timer: NodeJS.Timeout | undefined
  ctx.on('session/event', (_session, { type }) => {
    if (type !== 'assistant/message') return
    timer ??= setTimeout(() => {
      timer = undefined
      ledger.announce('tokens')
    }, GATHER_MS).unref()
  })
}
