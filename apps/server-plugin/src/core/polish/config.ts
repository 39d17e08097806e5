import { PROFILES } from '@workbench/shared/polish'
import { z } from 'zod'

const httpUrl = z.url({ protocol: /^https?$/ })

export const polishConfig = z
  .strictObject({
    port: z.number().int().min(1).max(65_535).optional(),
    bind: z.union([z.ipv4(), z.ipv6()]).optional(),
    trustedProxies: z.array(z.union([z.ipv4(), z.ipv6()])).default([]),
    profile: z.enum(PROFILES).default('default'),
    parallel: z.number().int().min(1).max(8).default(3),
    maxUnits: z.number().int().positive().default(500),
    idleMinutes: z.number().positive().max(1440).default(30),
    pageLostSeconds: z.number().positive().max(600).default(15),
    language: z.string().min(2).max(35).optional(),
    transcription: z
      .strictObject({
        url: httpUrl,
        model: z.string().default('whisper-1'),
        apiKeyEnv: z.string().optional(),
      })
      .optional(),
    interviewer: z
      .strictObject({
        baseUrl: httpUrl.default('https://api.openai.com/v1'),
        model: z.string().default('gpt-realtime-2.1'),
        transcriptionModel: z.string().default('gpt-4o-mini-transcribe'),
        voice: z.string().default('marin'),
      })
      .prefault({}),
  })
  .prefault({})
