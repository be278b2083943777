// Runs actionlint on every workflow in .github/, examples/ and the docs.
import { ROOT } from './root.js'
import { installTools } from './tools/install.js'
import { howToGet, programOf } from './tools/store.js'
import { findWorkflows } from './workflows/find.js'
import { lintWorkflows } from './workflows/lint.js'

await installTools(['actionlint'])
const actionlint = programOf('actionlint')
if (!actionlint) {
  console.error(`actionlint is missing: ${howToGet(['actionlint'])}.`)
  process.exit(1)
}
const workflows = findWorkflows(ROOT)
const findings = lintWorkflows(actionlint, workflows)
for (const finding of findings) console.error(finding)
console.log(`Workflows checked: ${workflows.length}. Problems: ${findings.length}.`)
process.exitCode = findings.length > 0 ? 1 : 0
