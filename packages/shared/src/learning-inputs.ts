import { z } from 'zod'
import { oneLine, prose } from './inputs.ts'

export const lessonEdit = z.object({ title: oneLine, body: prose.min(1) })
