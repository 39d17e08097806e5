import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { configFile, hintText } from './project-files.ts'
import type { Tool } from './tools.ts'

/** A port from `3000`, `"3000"` or `${PORT:-3000}`. */
export function asPort(value: unknown): number | undefined {
  const port = Number(/^(?:\$\{\w+:?[-=])?(\d{2,5})\}?$/.exec(String(value).trim())?.[1])
  return port > 0 && port <= 65_535 ? port : undefined
}

const PORT_IN_ARGUMENTS = [
  /(?:^| )(?:--(?:server\.|web-|http-)?port|--listen|-[pPl])[ =]?([^\s-]\S*)/,
  /(?:^| )(?:-S|--bind|-b|--urls|--dev-addr|-a)[ =]\S*:(\d+)/,
  /(?:^| )(?:runserver|http\.server) (?:\S*:)?(\d+)/,
]

export function portInArguments(args: string[]): number | undefined {
  const line = args.join(' ')
  return PORT_IN_ARGUMENTS.map((pattern) => asPort(pattern.exec(line)?.[1])).find(Boolean)
}

export function portInEnvFiles(dir: string): number | undefined {
  return ['.env.local', '.env.development', '.env']
    .map((name) => asPort(parseEnv(hintText(join(dir, name))).PORT))
    .find(Boolean)
}

/** The port that a tool takes in `dir` when its command names none. */
export function portOfTool({ config, port }: Tool, dir: string): number | undefined {
  const file = config && configFile(dir, config)
  const code = (file ? hintText(join(dir, file)) : '')
    .replace(/(^|\s)\/\/.*|^[ \t]*\/\*[^]*?(?:\*\/|(?![^]))/gm, '')
    .replace(/\b(preview|hmr|ws|proxy|test)\s*:\s*\{[^{}]*\}/g, '')
  const setting = /\bport['"]?\s*[:=]([^,}\n]*)/.exec(code)?.[1] ?? ''
  const literal = asPort(/(?:^|\|\||\?\?)\s*['"]?(\d+)/.exec(setting)?.[1])
  // A tool with a file of its own reads PORT only where that file does. There it is often the API's.
  const fromEnv = !config || /\bPORT\b/.test(setting) ? portInEnvFiles(dir) : undefined
  return fromEnv ?? literal ?? port
}
