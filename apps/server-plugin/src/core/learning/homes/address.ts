import { WorkbenchError } from '@workbench/shared/errors'
import { HOME_TYPES, type HomeType } from '@workbench/shared/learning'
import { clip, sha256, slug } from '../../store/text.ts'

const MAX_ADDRESS = 200
const ID = /^[a-z0-9][a-z0-9._/-]*$/i

/** Checks `type:id` and gives it with the type in lower case. The error names the form to use. */
export function parseAddress(text: string): { address: string; type: HomeType; id: string } {
  // NFKC turns the full-width colon of a Chinese keyboard into the plain one.
  const given = text.normalize('NFKC').trim()
  const colon = given.indexOf(':')
  const [head, id] = [given.slice(0, Math.max(0, colon)).trim(), given.slice(colon + 1).trim()]
  const type = HOME_TYPES.find((each) => each === head.toLowerCase())
  if (type && ID.test(id) && given.length <= MAX_ADDRESS) return { address: `${type}:${id}`, type, id }
  const example = `${type ?? 'personal'}:${[id, slug(id)].find((each) => ID.test(each) && each.length < 50) ?? 'default'}`
  const rule = type
    ? `Its id starts with a letter or digit, has only a-z, 0-9 and . _ / -, and is under ${MAX_ADDRESS} characters`
    : `Write TYPE:ID, where TYPE is one of ${HOME_TYPES.join(', ')}`
  throw new WorkbenchError(
    'invalid',
    `"${clip(given, 80)}" is not a Home address. ${rule}, as in ${example}.`,
  )
}

/** The name of a Home's folders. The hash keeps `role:a/b` and `role:a-b` apart. */
export function homeIdOf(address: string): string {
  const readable = address
    .toLowerCase()
    .replace(':', '--')
    .replace(/[^a-z0-9._-]+/g, '-')
  return `${readable.slice(0, 64)}-${sha256(address).slice(0, 8)}`
}
