const SAMPLE_RATE = 16_000

const LEAD_SECONDS = 0.3
const PAUSE_SECONDS = 0.7
const SHORTEST_SECONDS = 0.2
const LONGEST_SECONDS = 60
const QUIETEST_SPEECH = 0.012
/** Speech is this many times louder than the room. */
const ABOVE_NOISE = 3

function loudness(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length)
}

/** One WAV file with a canonical header: 16 kHz, mono, 16 bits. DSH's speech service takes no other. */
function toWav(chunks: Float32Array[], rate: number): ArrayBuffer {
  const samples = new Float32Array(chunks.reduce((length, chunk) => length + chunk.length, 0))
  chunks.reduce((offset, chunk) => (samples.set(chunk, offset), offset + chunk.length), 0)
  const step = rate / SAMPLE_RATE
  const count = Math.floor(samples.length / step)
  const view = new DataView(new ArrayBuffer(44 + count * 2))
  const header = [
    'RIFF',
    36 + count * 2,
    'WAVE',
    'fmt ',
    16,
    0x1_0001,
    SAMPLE_RATE,
    SAMPLE_RATE * 2,
    0x10_0002,
    'data',
    count * 2,
  ]
  header.forEach((field, index) => {
    if (typeof field === 'number') view.setUint32(index * 4, field, true)
    else new Uint8Array(view.buffer).set(new TextEncoder().encode(field), index * 4)
  })
  for (let index = 0; index < count; index++) {
    const span = samples.subarray(
      Math.floor(index * step),
      Math.max(Math.floor((index + 1) * step), Math.floor(index * step) + 1),
    )
    const mean = span.reduce((sum, sample) => sum + sample, 0) / span.length
    view.setInt16(44 + index * 2, Math.max(-1, Math.min(1, mean)) * 0x7fff, true)
  }
  return view.buffer
}

export interface SegmentListener {
  onStart(): void
  /** Null when the sound was too short to be a word. */
  onEnd(wav: ArrayBuffer | null): void
}

/** Cuts a microphone's sound into utterances, by loudness. Feed it each chunk; null ends what is under way. */
export function segmenter(
  rate: number,
  { onStart, onEnd }: SegmentListener,
): (chunk: Float32Array | null) => void {
  let chunks: Float32Array[] = []
  let [noise, spoken, quiet] = [0, 0, 0]
  const end = (): void => {
    if (spoken > 0) onEnd(spoken >= SHORTEST_SECONDS ? toWav(chunks, rate) : null)
    chunks = []
    spoken = 0
  }
  return (chunk) => {
    if (!chunk) return end()
    const [level, seconds] = [loudness(chunk), chunk.length / rate]
    // The estimate falls at once and rises slowly, so it settles on a steady hum and not on speech.
    noise = Math.min(level, noise + (level - noise) * seconds * 0.1)
    chunks.push(chunk)
    quiet += seconds
    if (level > Math.max(QUIETEST_SPEECH, noise * ABOVE_NOISE)) {
      if (spoken === 0) onStart()
      spoken += seconds
      quiet = 0
    }
    if (spoken === 0) chunks = chunks.slice(-Math.ceil(LEAD_SECONDS / seconds))
    else if (quiet >= PAUSE_SECONDS || chunks.length * seconds >= LONGEST_SECONDS) end()
  }
}
