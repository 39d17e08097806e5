import type { IncomingMessage, ServerResponse } from 'node:http'
import { messageOf } from '@workbench/shared/errors'
import type { ServerState } from '@workbench/shared/polish'
import type { Learning } from '../learning/index.ts'
import { Serial } from '../store/serial.ts'
import type { AppProxy } from './proxy/index.ts'
import type { Session } from './records.ts'

/** The paths of the proxy that are ours and not the app's. */
export const LIVE_PATH = '/__polish'

export type LiveListener = (request: IncomingMessage, response: ServerResponse) => unknown

/** The running side of a session: its dev server, its proxy and the pages that listen. */
export interface Runtime {
  state: ServerState
  appUrl: string | null
  proxy?: AppProxy
  log: string
  pages: number
  /** What ends each open stream to a page, and how many streams have ever been opened. */
  streams: Set<() => void>
  streamsOpened: number
  /** Timers by name. They end with the runtime. */
  timers: Map<string, NodeJS.Timeout>
  stopping: AbortController
  /** Settles once the app answers or has failed to. */
  ready: Promise<void>
  /** Settles once nothing of it runs. */
  stopped: Promise<void>
  /** A private folder from which an agent can read a unit's picture. */
  pictures?: string
  /** When the interviewer's recent secrets were asked for. */
  mints: number[]
  minting: boolean
}

/** DSH's speech service. */
interface SpeechPort {
  isLocal(): boolean
  transcribe(wav: Uint8Array, signal: AbortSignal): Promise<string>
}

export interface Polish extends Learning {
  /** By session id. */
  runtimes: Map<string, Runtime>
  serial: Serial
  /** The agents whose present turn has had units, each with the unit that it last applied there. */
  turns: Map<string, number | undefined>
  /** Aborts when the plugin stops. */
  closing: AbortController
  /** Answers the requests below `LIVE_PATH`. Only DSH Web has it. */
  serveLive?: (polishId: string) => Promise<LiveListener>
  speech?: SpeechPort | undefined
  /** Hears that a session has ended. */
  onEnded?: (session: Session) => void
}

export function polishContext(learning: Learning): Polish {
  return {
    ...learning,
    runtimes: new Map(),
    serial: new Serial(),
    turns: new Map(),
    closing: new AbortController(),
  }
}

/** Starts a runtime's timer of that name afresh. */
export function setTimer(runtime: Runtime, name: string, ms: number, due: () => void): void {
  clearTimeout(runtime.timers.get(name))
  if (runtime.stopping.signal.aborted) return
  const fire = (): void => {
    runtime.timers.delete(name)
    try {
      due()
    } catch (error) {
      // A throw from a timer would end DSH.
      console.error(`Polish could not record its ${name} timer: ${messageOf(error)}`)
    }
  }
  runtime.timers.set(name, setTimeout(fire, ms).unref())
}
