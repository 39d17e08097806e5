import { lstat, readFile } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { openGit, splitNul } from '../../git/git.ts'
import { realPath } from '../../store/files.ts'
import { plain } from '../../store/text.ts'
import { projectFile } from './project-file.ts'

const MAX_SEARCHED_FILES = 20_000
const MAX_FILE_BYTES = 512 * 1024
const FILES_AT_ONCE = 32
const MARKUP =
  /\.([cm]?[jt]sx?|html?|vue|svelte|astro|mdx?|erb|haml|slim|php|twig|hbs|ejs|pug|njk|liquid|jinja2?|j2|heex|templ|tmpl|cshtml|razor)$/i
const NOT_THE_PAGE =
  /(^|\/)(node_modules|vendor|dist|__tests__|tests?|spec|e2e|\.[^/]*)\/|\.(test|spec|stories|min|d)\.|(^|\/)(README|CHANGELOG)\./i

export interface SourceText {
  file: string
  text: string
}

/** A project's source files, listed at most once and only when needed. */
export class Project {
  readonly root: string
  readonly #cwd: string
  #files: Promise<string[]> | undefined

  constructor(root: string, cwd: string) {
    this.root = realPath(root)
    this.#cwd = cwd
  }

  /** The source file that a page or a source map means by `name`. */
  fileOf(name: string): Promise<string | undefined> {
    const packages = async (): Promise<string[]> =>
      (await this.#list())
        .filter((file) => posix.basename(file) === 'package.json')
        .map((file) => posix.dirname(file))
    return projectFile(this.root, name, this.#cwd, packages).catch(() => undefined)
  }

  async read(file: string): Promise<SourceText> {
    const path = join(this.root, file)
    const info = await lstat(path).catch(() => undefined)
    const text =
      info?.isFile() && info.size <= MAX_FILE_BYTES ? await readFile(path, 'utf8').catch(() => '') : ''
    return { file, text: plain(text) }
  }

  /** Every file that could hold a page's markup. */
  async *markup(): AsyncGenerator<SourceText> {
    const files = (await this.#list())
      .filter((file) => MARKUP.test(file) && !NOT_THE_PAGE.test(file))
      .slice(0, MAX_SEARCHED_FILES)
    for (let start = 0; start < files.length; start += FILES_AT_ONCE)
      yield* await Promise.all(files.slice(start, start + FILES_AT_ONCE).map((file) => this.read(file)))
  }

  #list(): Promise<string[]> {
    // Outside a repository there is no telling sources from build output.
    this.#files ??= openGit(this.root)
      .then((git) => git(['ls-files', '-z', '--cached', '--others', '--exclude-standard']))
      .then(
        (listed) => [...new Set(splitNul(listed))],
        () => [],
      )
    return this.#files
  }
}
