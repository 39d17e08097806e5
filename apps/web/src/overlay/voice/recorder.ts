import { messageOf } from '@workbench/shared/errors'
import { Refusal, request, retryDelay } from '../channel/request.ts'
import { t } from '../messages.ts'
import { newId, now, pause, state, update } from '../store.ts'
import { closeMicrophone, type Ear, isReadingAloud, openMicrophone } from './ear.ts'
import { pointedAt } from './pointing.ts'
import { segmenter } from './segmenter.ts'
import { hear, setSpeaking } from './utterances.ts'

const CHUNK_SAMPLES = 4096
const MAX_ATTEMPTS = 10

/** Tries again only while the host is out of reach: a service that has answered may have charged for it. */
async function wordsIn(wav: ArrayBuffer, service: string, clipId = ''): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    try {
      const response = await request(`/transcribe?service=${service}&clip=${clipId}`, new Blob([wav]))
      return (await response.json()).text
    } catch (error) {
      if (error instanceof Refusal || attempt === MAX_ATTEMPTS) throw error
      await pause(retryDelay(attempt))
    }
  }
}

/** Records utterances and has the host transcribe each. Silence never leaves the page. */
export async function record(service: 'dsh' | 'url'): Promise<Ear> {
  const stream = await openMicrophone()
  const audio = new AudioContext()
  let start = 0
  let queue = Promise.resolve()
  const feed = segmenter(audio.sampleRate, {
    onStart() {
      start = now()
      setSpeaking(true)
    },
    onEnd(wav) {
      setSpeaking(false)
      if (!wav) return
      const clipId = state.choices?.profile === 'full' ? newId('clip') : undefined
      const [heard, pointed] = [{ start, end: now(), clipId }, pointedAt(start)]
      queue = queue
        .then(async () => hear({ ...heard, marks: await pointed, text: await wordsIn(wav, service, clipId) }))
        .catch((error: unknown) => update({ notice: t('notHeard', messageOf(error)) }))
    },
  })
  // An audio worklet is a script of its own, which a page's CSP can refuse.
  const tap = audio.createScriptProcessor(CHUNK_SAMPLES, 1, 1)
  tap.onaudioprocess = ({ inputBuffer }) =>
    feed(isReadingAloud() ? null : inputBuffer.getChannelData(0).slice())
  audio.createMediaStreamSource(stream).connect(tap).connect(audio.destination)
  // After a reload, a browser may hold sound back until the next click.
  addEventListener('pointerdown', () => audio.state === 'suspended' && void audio.resume(), { once: true })
  return {
    stop() {
      feed(null)
      closeMicrophone(stream)
      void audio.close()
    },
  }
}
