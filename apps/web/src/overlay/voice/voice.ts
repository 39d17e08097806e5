import { messageOf } from '@workbench/shared/errors'
import type { UnitSummary } from '@workbench/shared/polish'
import { send } from '../channel/outbox.ts'
import { Refusal } from '../channel/request.ts'
import type { Mark } from '../marks.ts'
import { t } from '../messages.ts'
import { state, update } from '../store.ts'
import { recognise } from './browser.ts'
import type { Ear } from './ear.ts'
import { callInterviewer } from './interviewer.ts'
import { record } from './recorder.ts'

const EXPLAINED = ['no_key', 'brief_contains_secret', 'tls_required', 'rate_limited'] as const

let ear: Ear | undefined
/** Counts starts and stops, so that a microphone that opens after a stop is closed again. */
let turn = 0

export function stopListening(): void {
  turn++
  ear?.stop()
  ear = undefined
  if (state.mic !== 'off') update({ mic: 'off' })
}

function lose(cause: string): void {
  stopListening()
  update({ notice: t('voiceOff', cause) })
}

export async function startListening(): Promise<void> {
  const { voice, language } = state.choices!
  if (voice === 'none') return
  stopListening()
  const mine = turn
  try {
    const opened = await (voice === 'interviewer'
      ? callInterviewer(lose)
      : voice === 'dsh' || voice === 'url'
        ? record(voice)
        : recognise(language, voice === 'browser', lose))
    if (mine !== turn) return opened.stop()
    ear = opened
    send('mic', { state: state.muted ? 'unmuted' : 'granted' })
    update({ mic: 'listening', muted: false, notice: '' })
  } catch (error) {
    const denied = error instanceof DOMException && error.name === 'NotAllowedError'
    if (denied) send('mic', { state: 'denied' })
    const reason = EXPLAINED.find((each) => error instanceof Refusal && error.reason === each)
    lose(denied ? t('micDenied') : reason ? t(reason) : messageOf(error))
  }
}

/** Muting gives the microphone back, so that the browser's own sign shows the truth. */
export function toggleMicrophone(): void {
  if (state.mic === 'off') return void startListening()
  stopListening()
  update({ muted: true })
  send('mic', { state: 'muted' })
}

export function showMark(mark: Mark): void {
  ear?.show?.(mark)
}

/** Has a new question or result spoken. */
export function announce(
  { id, status, question, statement }: UnitSummary,
  before: UnitSummary | undefined,
): void {
  if (!before || before.status === status) return
  if (status === 'applied') ear?.tell?.(`[PAGE] Applied: ${JSON.stringify(statement)}`, true)
  if (status !== 'needs_info') return
  if (ear?.tell) return ear.tell(`[ENDPOINT QUESTION] ${id}: ${question}`, true)
  if (!state.choices?.readAloud) return
  // A voice that is not on the device would send the question to its maker.
  const voices = speechSynthesis.getVoices().filter(({ localService }) => localService)
  const voice = voices.find(({ lang }) => lang.startsWith(state.choices!.language.slice(0, 2))) ?? voices[0]
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(question), { voice }))
  else update({ notice: t('noVoice') })
}
