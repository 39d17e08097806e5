import type { Context } from '@deepseek-ai/cordis'
import type { Polish } from '../../core/polish/context.ts'

/** DSH's experimental speech service, which releases after 0.1.0 mount when Voice Input is on. */
interface SpeechToText {
  resolve(request: { audio: Uint8Array }): unknown
  transcribe(spec: unknown, signal: AbortSignal): Promise<{ text: string }>
  snapshot(): { providers: { location: string }[] }
}

export function followSpeech(ctx: Context, polish: Polish): void {
  ctx.inject(['speechToText'], (scope) => {
    const service = scope.get('speechToText') as SpeechToText
    scope.effect(() => {
      polish.speech = {
        // DSH chooses the provider for each call, so one in the cloud is enough to say so.
        isLocal: () => service.snapshot().providers.every(({ location }) => location === 'host-local'),
        async transcribe(audio, signal) {
          return (await service.transcribe(service.resolve({ audio }), signal)).text
        },
      }
      return () => void (polish.speech = undefined)
    })
  })
}
