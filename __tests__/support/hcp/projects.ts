import { type Inputs, runAction } from '../action.js'
import type { Env } from '../process.js'
import { type Files, Project, type ProjectOptions } from '../project.js'
import { type Hcp, startHcp, stateOf } from './index.js'

/** One resource, and outputs that show what the run was given. */
export const APP = `
variable "environment_id" { default = "production" }
variable "greeting" { default = "none" }
resource "terraform_data" "app" { input = var.environment_id }
output "name" { value = terraform_data.app.output }
output "greeting" { value = var.greeting }
`

export const PRODUCTION = Buffer.from(
  JSON.stringify({
    version: 4,
    terraform_version: '1.5.7',
    serial: 3,
    lineage: 'production',
    outputs: { name: { value: 'production', type: 'string' } },
    resources: [],
  }),
)

/** A workspace that production has been applied in. */
export function addBase(hcp: Hcp, name: string, settings: Parameters<Hcp['org']['add']>[1] = {}) {
  return hcp.org.add(name, { states: [{ id: `sv-${name}`, bytes: PRODUCTION }], ...settings })
}

/** A checkout on a machine that can reach the stand-in, and a way to run the action there as `pr-1`. */
export function checkout(hcp: Hcp, files: Files, options: ProjectOptions = {}) {
  const project = new Project(files, { ...options, env: { ...hcp.env, ...options.env } })
  const run = (command: string, inputs: Inputs = {}, env: Env = {}) =>
    runAction(project, { command, 'environment-id': 'pr-1', ...inputs }, { env })
  return { project, run }
}

export const copiesIn = (hcp: Hcp) => hcp.org.workspaces.filter(({ name }) => name.startsWith('mayfly-'))

export const resourcesIn = (hcp: Hcp): string[] =>
  copiesIn(hcp).flatMap((copy) => (stateOf(copy)?.resources ?? []).map(({ name }: any) => name))

/** Fails with the step's log, which says why. */
export function expectStatus(step: { outputs: Record<string, string>; log: string }, status: string) {
  expect(step.outputs.status === status ? status : step.log).toBe(status)
}

export const variable = (key: string, value: string, category: 'terraform' | 'env' = 'terraform') => ({
  key,
  value,
  category,
})

/** A module in a base workspace with remote execution. */
export async function remoteApp(type: 'remote' | 'cloud', code = APP, files = {}) {
  const hcp = await startHcp()
  const base = addBase(hcp, 'app')
  return { hcp, base, ...checkout(hcp, { 'main.tf': hcp.block(type, 'name = "app"') + code, ...files }) }
}
