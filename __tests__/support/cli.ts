import { join } from 'node:path'
import { builtCopy } from './built.js'
import type { Finished, ProcessOptions, Running } from './process.js'
import { type Project, REPOSITORY } from './project.js'
import { closedUrl } from './server.js'

/** `npm test` sets these to save processor time. */
const CLI_FLAGS: string[] = JSON.parse(process.env.TEST_CLI_FLAGS ?? '[]')

/** Runs the built `mayfly` in the project, as on a laptop. */
export async function runCli(project: Project, args: string[], options?: ProcessOptions): Promise<Finished> {
  return (await startCli(project, args, options)).done
}

/** The same, handed back while it runs. */
export async function startCli(
  project: Project,
  args: string[],
  options: ProcessOptions = {},
): Promise<Running> {
  const cli = join(builtCopy(), 'dist', 'cli.js')
  const env = { ...(await laptopEnv(project)), ...options.env }
  return project.start(process.execPath, [...CLI_FLAGS, cli, ...args], { ...options, env })
}

/** No runner's folders, and no way to a real release site or to GitHub. */
export async function laptopEnv(project: Project) {
  return {
    MAYFLY_MIRROR: await closedUrl(),
    GITHUB_API_URL: await closedUrl(),
    // A checkout names its repository by its remote.
    GITHUB_REPOSITORY: project.exists('.git') ? undefined : REPOSITORY,
    ...project.env,
    RUNNER_TEMP: undefined,
    RUNNER_TOOL_CACHE: undefined,
  }
}
