import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { segmenter } from './segmenter.ts'

/** Plays stretches of sound, each a loudness and its tenths of a second, and returns the utterances. */
function cut(rate: number, stretches: [number, number][]): ArrayBuffer[] {
  const wavs: ArrayBuffer[] = []
  const feed = segmenter(rate, { onStart() {}, onEnd: (wav) => void (wav && wavs.push(wav)) })
  for (const [level, tenths] of stretches)
    for (let count = 0; count < tenths; count++) feed(new Float32Array(rate / 10).fill(level))
  return wavs
}

test('each sentence becomes one 16 kHz WAV that holds all of it', async () => {
  const sentences = fc.array(fc.integer({ min: 3, max: 20 }), { maxLength: 4 })
  const property = fc.property(sentences, fc.constantFrom(16_000, 44_100, 48_000), (lengths, rate) => {
    const wavs = cut(
      rate,
      lengths.flatMap((tenths): [number, number][] => [
        [0.2, tenths],
        [0.001, 10],
      ]),
    )
    const loudTenths = (wav: ArrayBuffer) =>
      Math.round(new Int16Array(wav, 44).filter((sample) => sample > 3000).length / 1600)
    expect(wavs.map(loudTenths)).toEqual(lengths)
    for (const wav of wavs) expect(new DataView(wav).getUint32(24, true)).toBe(16_000)
  })
  await fc.assert(property, { seed: 5, numRuns: 12 })
})

test('a click is no utterance, and a steady hum stops being one', () => {
  expect(
    cut(16_000, [
      [0.5, 1],
      [0, 20],
    ]),
  ).toEqual([])
  expect(
    cut(16_000, [
      [0.03, 600],
      [0.3, 10],
      [0.03, 20],
    ]),
  ).toHaveLength(2)
})
