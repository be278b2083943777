import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT } from '../root.js'
import type { Workflow } from './find.js'

interface Finding {
  filepath: string
  line: number
  message: string
}

// Any Terraform output is an output of the step. A name with a hyphen is taken for a misspelling of one of ours.
const TERRAFORM_OUTPUT = 'property "\\w+" is not defined in object type \\{.*environment-ready:'

/** actionlint's findings, as `file:line: message`. Steps that use Mayfly are checked against action.yml. */
export function lintWorkflows(actionlint: string, workflows: Workflow[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'mayfly-workflows-'))
  try {
    layOut(folder, workflows)
    // Without the two optional linters, every machine finds the same.
    const args = ['-format', '{{json .}}', '-shellcheck=', '-pyflakes=', '-ignore', TERRAFORM_OUTPUT]
    const { status, stdout, stderr } = spawnSync(actionlint, args, { cwd: folder, encoding: 'utf8' })
    if (status !== 0 && status !== 1) throw new Error(`actionlint could not run: ${stderr}`)
    return (JSON.parse(stdout) as Finding[]).map(({ filepath, line, message }) => {
      const index = Number(/(\d+)\.yml$/.exec(filepath)?.[1])
      return `${workflows[index]?.file ?? filepath}:${line}: ${message}`
    })
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** actionlint knows the inputs and outputs of a local action, so this is a repository in which Mayfly is one. */
function layOut(folder: string, workflows: Workflow[]): void {
  for (const name of ['.git', '.github/workflows', 'dist']) mkdirSync(join(folder, name), { recursive: true })
  copyFileSync(join(ROOT, 'action.yml'), join(folder, 'action.yml'))
  for (const name of ['main.js', 'post.js']) writeFileSync(join(folder, 'dist', name), '')
  for (const [index, { text }] of workflows.entries()) {
    const local = text.replace(/(uses: *['"]?)[\w-]+\/mayfly@[\w.-]+/g, '$1./')
    writeFileSync(join(folder, '.github', 'workflows', `${index}.yml`), local)
  }
}
