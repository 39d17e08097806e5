/** What a command is for. An `app` serves pages; a `service` listens too, but most likely as an API. */
export type Purpose = 'app' | 'service' | 'unknown' | 'tests' | 'desktop' | 'task'

export interface Tool {
  /** Matches the program's name, followed by those of its arguments that are not options. */
  command: RegExp
  purpose: Purpose
  port?: number
  /** The start of the name of the file in which the project can set another port. */
  config?: string
  /** Not a front-end tool, so an entry called "API" that runs it is taken at its word. */
  general?: true
}

const app = (command: RegExp, port?: number, config?: string): Tool => ({
  command,
  purpose: 'app',
  ...(port && { port }),
  ...(config && { config }),
})
const general = (command: RegExp, port?: number): Tool => ({ ...app(command, port), general: true })

/** The first match counts. */
const TOOLS: Tool[] = [
  {
    purpose: 'tests',
    command:
      /^(vitest|jest|_?mocha|ava|tap|tape|jasmine|karma|playwright|cypress|protractor|wdio|nightwatch|testcafe|cucumber(-js)?|pytest|unittest|rspec|phpunit|nyc|c8)\b|^(?!serve |http-server |live-server )\S+ (test|e2e)( |:|$)/,
  },
  { purpose: 'desktop', command: /^(electron|electronmon|nw|nwjs)\b|^\S+ electron:|^quasar .*\belectron\b/ },
  app(/^(vite|astro) preview\b/),
  app(/^(vite|vp)(?! (build|optimize|check|lint|fmt|run|pack)\b)( |$)/, 5173, 'vite.config'),
  app(/^next(?! (build|lint|export|info|telemetry|typegen)\b)( |$)/, 3000),
  app(/^(nuxt|nuxi)(?! (build|generate|prepare|typecheck)\b)( |$)/, 3000, 'nuxt.config'),
  app(/^astro dev\b/, 4321, 'astro.config'),
  app(/^(remix vite:dev|react-router dev|svelte-kit dev)\b/, 5173, 'vite.config'),
  app(/^(remix dev|remix-serve|vinxi dev|blitz dev|docusaurus start|mint(lify)? dev|vercel dev)\b/, 3000),
  app(/^(react-scripts|react-app-rewired|craco) start\b/, 3000),
  app(/^rsbuild(?! build)\b/, 3000, 'rsbuild.config'),
  app(/^(ng (serve|s)|ember (serve|server|s))\b/, 4200),
  app(/^vue-cli-service serve\b/, 8080, 'vue.config'),
  app(/^(webpack-dev-server|(webpack(-cli)?|rspack) (serve|dev))\b/, 8080, 'webpack.config'),
  app(/^(http-server|live-server|eleventy serve)\b/, 8080),
  app(/^(gatsby develop|(umi|max) dev|mkdocs serve)\b/, 8000),
  app(/^vitepress(?! build)\b/, 5173),
  app(/^(storybook dev|start-storybook)\b/, 6006),
  app(/^parcel(?! (build|watch))\b/, 1234),
  app(/^hugo serve/, 1313),
  app(/^(jekyll (serve|s)|hexo (server|s))\b/, 4000),
  app(/^streamlit run\b/, 8501),
  app(/^(serve|browser-sync|lite-server)( |$)/, 3000),
  app(/^http\.server\b/, 8000),
  app(/^((quasar|netlify|vuepress|rspress) dev|(ionic|trunk|zola|mdbook) serve|wrangler pages dev)\b/),
  general(/^rails (server|s)\b/, 3000),
  general(/^((manage|django(-admin)?) runserver|artisan serve)/, 8000),
  general(/^flask run\b/, 5000),
  general(/^mix phx\.server/, 4000),
  {
    purpose: 'service',
    command:
      /^(uvicorn|gunicorn|hypercorn|daphne|fastapi|quart|nest start|dotnet|go run|air|cargo (run|watch)|mvnw?|gradlew?|java|wrangler|func|serverless|sls|supabase|firebase|prisma|drizzle-kit|celery|redis-server|postgres|mongod|json-server|convex|ngrok)\b/,
  },
  {
    purpose: 'task',
    command:
      /^(tsc|eslint|prettier|biome|rimraf|rm|cp|mkdir|echo|sleep|export|set|source|wait-on|kill-port|tsup|rollup|esbuild|tailwindcss)( |$)|^\S+ (build|lint|generate|migrate|check|sync|install|ci)( |$)/,
  },
]

/** Without this, `vite --mode test` would read as a test run. */
const OPTIONS_WITH_VALUE = /^(-[cmp]|--(mode|config|env|host|port|app|directory))$/

export function toolOf(program: string, args: string[]): Tool | undefined {
  const words = args
    .filter((_, index) => !OPTIONS_WITH_VALUE.test(args[index - 1] ?? ''))
    // Eleventy is the one tool whose server is chosen by an option.
    .flatMap((arg) => (arg === '--serve' ? 'serve' : arg.startsWith('-') ? [] : arg))
  const line = [program, ...words].join(' ')
  return TOOLS.find(({ command }) => command.test(line))
}

/** What a script's name says of it, for when its text says nothing. The first match counts. */
const SCRIPT_NAMES: [RegExp, Purpose][] = [
  [/^(tests?|e2e|spec|coverage|jest|vitest|cy|cypress|playwright)\b/, 'tests'],
  [/\b(electron|ios|android)\b/, 'desktop'],
  [/\b(dev|develop|start|serve|preview|storybook|web|frontend|client)\b/, 'app'],
  [/\b(build|lint|format|typecheck|compile|deploy|migrate|seed|generate|clean|release|package)\b/, 'task'],
]

export function purposeOfScript(name: string): Purpose {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase()
  return SCRIPT_NAMES.find(([pattern]) => pattern.test(words))?.[1] ?? 'unknown'
}
