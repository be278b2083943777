// A runner's Node 24 starts from a built-in snapshot. conda-forge's has none, and takes three times as long without one.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { programOf } from '../tools/store.js'

/** Optimising the WebAssembly of the HCL parser and of undici takes up to a second, which no test is long enough to repay. */
export const PLAIN_WASM = '--liftoff-only'

const STEP_FLAGS = [
  PLAIN_WASM,
  // With every core busy, V8's threads for compiling and collecting only add to the work.
  '--single-threaded',
  // Otherwise the compile cache has only the functions that the first step happened to call.
  '--no-lazy',
  // Most steps end before optimised code or collected garbage would repay the work.
  ...['--no-opt', '--no-maglev', '--min-semi-space-size=8', '--initial-old-space-size=256'],
]

/**
 * Builds the snapshots in `folder`. Gives the flags for a step that a test starts itself, and the NODE_OPTIONS for a
 * Node 24 that another program starts. That variable takes no such flags, and a snapshot fits only those that built it.
 */
export function buildNodeSnapshots(folder: string): Record<string, string> {
  const [node, script] = [programOf('node-24'), join(folder, 'empty.js')]
  if (!node) return {}
  writeFileSync(script, '')
  const build = (name: string, flags: string[]): string[] => {
    const all = [...flags, `--snapshot-blob=${join(folder, name)}`]
    execFileSync(node, [...all, '--build-snapshot', script])
    return all
  }
  return {
    TEST_NODE_FLAGS: JSON.stringify(build('step.blob', STEP_FLAGS)),
    TEST_NODE_OPTIONS: JSON.stringify(build('plain.blob', [])[0]),
  }
}
