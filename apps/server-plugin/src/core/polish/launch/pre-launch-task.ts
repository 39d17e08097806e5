import { join } from 'node:path'
import { parseJsonFile } from '../../store/json-file.ts'
import { type Entry, tasksFileSchema } from './launch-format.ts'
import { hintText, packageManager } from './project-files.ts'

function tasksOf(root: string): ReturnType<typeof tasksFileSchema.parse>['tasks'] {
  try {
    return parseJsonFile(hintText(join(root, '.vscode/tasks.json')), tasksFileSchema).tasks
  } catch {
    return []
  }
}

/** The command of a task that a browser entry runs first, as if an entry had given it. */
export function taskAsEntry(root: string, label: string): Entry | undefined {
  // The editor makes a task "npm: SCRIPT - FOLDER" of every script, with no need of tasks.json.
  const [, script, path] = /^npm: (\S+)(?: - (.+))?$/.exec(label) ?? []
  const task = tasksOf(root).find((each) => each.label === label)
  if (task?.command) {
    const { command, args, options } = task
    return { command, args, cwd: options?.cwd, env: options?.env }
  }
  const [name, cwd] = task?.type === 'npm' ? [task.script, task.path] : [script, path]
  return name ? { command: [packageManager(root, join(root, cwd ?? '')), 'run', name], cwd } : undefined
}
