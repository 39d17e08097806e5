import { t } from '../messages.ts'
import { now, update } from '../store.ts'
import { type Ear, isReadingAloud } from './ear.ts'
import { pointedAt } from './pointing.ts'
import { hear, setSpeaking } from './utterances.ts'

const RESTART_MS = 300

interface Recognition extends EventTarget {
  start(): void
  stop(): void
}

interface RecognitionClass {
  new (): Recognition
  available?(options: { langs: string[]; processLocally: true }): Promise<string>
  install?(options: { langs: string[]; processLocally: true }): Promise<boolean>
}

const scope = window as { SpeechRecognition?: RecognitionClass; webkitSpeechRecognition?: RecognitionClass }

function recognitionClass(): RecognitionClass | undefined {
  return scope.SpeechRecognition ?? scope.webkitSpeechRecognition
}

/** A browser that lacks `available` would ignore `processLocally`, and send the sound to its maker. */
export function browserRecognition(): { cloud: boolean; onDevice: boolean } {
  return { cloud: recognitionClass() !== undefined, onDevice: recognitionClass()?.available !== undefined }
}

async function installLanguage(Class: RecognitionClass, language: string): Promise<void> {
  const options = { langs: [language], processLocally: true as const }
  const status = await Class.available?.(options)
  if (status === 'available') return
  if (status?.startsWith('download')) update({ caption: t('installing') })
  if (!status?.startsWith('download') || !(await Class.install?.(options)))
    throw new Error(t('noLanguage', language))
  update({ caption: '' })
}

/** Listens with the browser's own recognition. It never falls back from the device to the cloud. */
export async function recognise(
  language: string,
  onDevice: boolean,
  onLost: (cause: string) => void,
): Promise<Ear> {
  const Class = recognitionClass()!
  if (onDevice) await installLanguage(Class, language)
  let start: number | undefined
  let stopped = false
  const recognition = Object.assign(new Class(), {
    lang: language,
    continuous: true,
    interimResults: true,
    processLocally: onDevice,
    onresult({ results, resultIndex }: { results: SpeechRecognitionResultList; resultIndex: number }) {
      if (isReadingAloud()) return
      for (const result of Array.from(results).slice(resultIndex)) {
        const text = result[0]!.transcript.trim()
        start ??= now()
        setSpeaking(!result.isFinal)
        update({ caption: text })
        if (!result.isFinal) continue
        const heard = { text, start, end: now() }
        void pointedAt(start).then((marks) => hear({ ...heard, marks }))
        start = undefined
      }
    },
    onerror({ error }: { error: string }) {
      if (error !== 'no-speech' && !stopped) onLost(error)
    },
    // Browsers end even a continuous recognition after a silence.
    onend() {
      setSpeaking(false)
      setTimeout(() => stopped || recognition.start(), RESTART_MS)
    },
  })
  recognition.start()
  return {
    stop() {
      stopped = true
      recognition.stop()
    },
  }
}
