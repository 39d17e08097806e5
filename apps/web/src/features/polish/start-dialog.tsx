import type { Workspace } from '@workbench/shared/status'
import type { ReactNode } from 'react'
import { useHost } from '../../lib/host.ts'
import { api, json } from '../../lib/http.ts'
import { navigate } from '../../lib/route.ts'
import { FormDialog } from '../../ui/dialog.tsx'
import { RadioCards, Select, Setting, Switch, TextField, useFields } from '../../ui/form.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Loaded } from '../../ui/states.tsx'
import { likeliestServer } from './likeliest-server.ts'
import { t } from './messages.ts'
import { openApp, useAction, useStartOptions } from './queries.ts'

const ATTACH = 'attach'

export function StartDialog({
  workspaces,
  run,
  changed = [],
  onClose,
}: {
  workspaces: Workspace[]
  /** The run whose manual QA this is. */
  run?: { workspace: string; runId: string }
  /** The files that it changed. */
  changed?: string[]
  onClose: () => void
}): ReactNode {
  const directory = useHost((host) => host.sessionDirectory)
  const [form, field] = useFields({
    workspace: (workspaces.find(({ path }) => path === directory) ?? workspaces[0]!).path,
    server: '',
    url: '',
    save: false,
    ownOrigin: false,
  })
  const options = useStartOptions(form.workspace)
  const action = useAction()
  const servers = options.data?.servers ?? []
  const choices = [
    ...servers.map(({ name, command, source }, index) => ({
      value: String(index + 1),
      label: name,
      hint: `${command} · ${source}`,
    })),
    { value: ATTACH, label: t('attach'), hint: t('attachHint') },
  ]
  const usual = choices[likeliestServer(servers, changed, options.data?.last)]!
  const chosen = (choices.find(({ value }) => value === form.server) ?? usual).value
  const attaches = chosen === ATTACH

  const start = async (): Promise<string> => {
    const app = attaches ? { server: '', save: false } : { server: chosen, url: '' }
    const input = { ...form, ...app }
    const { id } = await json(
      run ? api.flows['qa-polish'].$post({ json: { ...input, ...run } }) : api.polish.$post({ json: input }),
    )
    navigate(['polish', id], { replace: Boolean(run) })
    return id
  }
  // An app with its own origin has no overlay until its script tag is in.
  const submit = (): void => options.data && action.mutate(form.ownOrigin ? start : () => openApp(start()))
  return (
    <FormDialog
      title={t('start')}
      submitLabel={t(form.ownOrigin ? 'start' : 'startAndOpen')}
      action={action}
      onSubmit={submit}
      onClose={onClose}
    >
      <Setting label={t('workspace')} hint={form.workspace}>
        <Select
          label={t('workspace')}
          choices={workspaces.map(({ path, title }) => ({ value: path, label: title }))}
          {...field('workspace')}
        />
      </Setting>
      <Loaded query={options}>
        {({ passedOver, voice }) => (
          <div className="wb-stack wb-polish-start">
            {servers.length > 0 ? (
              <RadioCards label={t('server')} choices={choices} {...field('server')} value={chosen} />
            ) : (
              <Notice tone="neutral" title={t('noServer')}>
                {passedOver.slice(0, 4).join('\n')}
              </Notice>
            )}
            {attaches && (
              <TextField
                label={t('url')}
                placeholder="http://localhost:5173"
                required
                code
                {...field('url')}
              />
            )}
            {/* A launch file would become part of the run's change. */}
            {!attaches && !run && servers.length > 1 && (
              <Switch label={t('save')} hint={t('saveHint')} {...field('save')} />
            )}
            <Switch label={t('ownOrigin')} hint={t('ownOriginHint')} {...field('ownOrigin')} />
            {!Object.values(voice).some(Boolean) && (
              <Notice tone="info" title={t('noVoice')}>
                {t('noVoiceText')}
              </Notice>
            )}
          </div>
        )}
      </Loaded>
    </FormDialog>
  )
}
