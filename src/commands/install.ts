import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { toolFor } from '../install/tool-for.js'
import { isTemporaryFile } from '../isolation/own-files.js'
import { Failure } from '../model/failure.js'
import type { Host } from '../model/host.js'
import type { Options } from '../model/options.js'
import type { Result } from '../model/result.js'

/** It needs nothing of a step but the host, and loads little: a cached install is to cost next to nothing. */
export async function install(host: Host, options: Options): Promise<Result> {
  const { context, log } = host
  const [line = '.', ...more] = options.workingDirectory
  // One PATH has room for one version, so a stack gets the one that is pinned above its folders.
  const dir = more.length > 0 || /[*?[{]/.test(line) ? context.cwd : resolve(context.cwd, line)
  if (!existsSync(dir))
    throw new Failure(
      'bad-input',
      `working-directory names ${line}, but ${dir} is no folder. Is the repository checked out?`,
    )
  const tool = await toolFor({ options, context, log }, dir, async () => {
    const { readModule } = await import('../hcl/module.js')
    return readModule(dir, { tool: options.tool, ignore: isTemporaryFile })
  })
  host.addPath(dirname(tool.path))
  return { command: 'install', status: 'ok', ready: false, units: [], isStack: false, tool, warnings: [] }
}
