// npm run demo: two environments of examples/demo side by side, in a temporary copy, with local states.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { ROOT } from './root.js'
import { installTools } from './tools/install.js'
import { onPath, programOf } from './tools/store.js'
import { rowNameOf } from './tools/table.js'

async function pathWithTerraform(): Promise<string | undefined> {
  if (onPath('terraform')) return process.env.PATH
  const row = rowNameOf('terraform')
  await installTools([row])
  const program = programOf(row)
  // With none to be had this way, Mayfly tries its own installer and says what is wrong.
  return program ? [dirname(program), process.env.PATH].join(delimiter) : process.env.PATH
}

const dir = mkdtempSync(join(tmpdir(), 'mayfly-demo-'))
// Inside a workflow, the demo is still no part of that run.
const own = Object.entries(process.env).filter(
  ([name]) => !/^(GITHUB_|RUNNER_ENVIRONMENT$|PATH$)/i.test(name),
)
const env = { ...Object.fromEntries(own), PATH: await pathWithTerraform(), MAYFLY_ALLOW: 'local-state' }

function mayfly(...args: string[]): void {
  console.log(`\n\n$ mayfly ${args.join(' ')}`)
  const cli = join(ROOT, 'dist', 'cli.js')
  const { status } = spawnSync(process.execPath, [cli, ...args], {
    cwd: dir,
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
  })
  if (status !== 0) throw new Error(`mayfly ${args[0]} failed.`)
}

try {
  cpSync(join(ROOT, 'examples', 'demo'), dir, { recursive: true })
  mayfly('apply', '--environment-id', 'pr-1')
  mayfly('apply', '--environment-id', 'pr-2', '--variables', 'replicas=2')
  mayfly('list')
  mayfly('destroy', '--environment-id', 'pr-1')
  mayfly('destroy', '--environment-id', 'pr-2')
  console.log(`\nLeft in the folder: ${readdirSync(dir).join(', ')}`)
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
} finally {
  rmSync(dir, { recursive: true, force: true })
}
