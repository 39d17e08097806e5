import type { Mark } from '../marks.ts'

/** One way of listening. */
export interface Ear {
  stop(): void
  /** Only the interviewer has a voice of its own, and is told what happens on the page. */
  tell?(text: string, speak: boolean): void
  show?(mark: Mark): void
}

export function openMicrophone(): Promise<MediaStream> {
  return navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, echoCancellation: true } })
}

export function closeMicrophone(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop()
}

/** While a question is read aloud, the microphone would take it for the answer. */
export function isReadingAloud(): boolean {
  return Boolean(window.speechSynthesis?.speaking)
}
