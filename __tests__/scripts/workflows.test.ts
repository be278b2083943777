import { expect, test } from '@jest/globals'
import { findWorkflows } from '../../scripts/workflows/find.js'
import { lintWorkflows } from '../../scripts/workflows/lint.js'
import { describeWith, type Files, Project, toolPath } from '../support/index.js'

const workflow = (input: string, output: string) => `on: pull_request
jobs:
  preview:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/mayfly@v1
        id: env
        with: { command: apply, ${input}: x }
      - run: echo "$VALUE"
        env:
          VALUE: \${{ steps.env.outputs.${output} }}
`
const page = (yaml: string) => `# Title\n\n\`\`\`yaml\n${yaml}\`\`\`\n`
const lint = (files: Files) =>
  lintWorkflows(toolPath('actionlint'), findWorkflows(new Project(files, { tools: [] }).dir))

describeWith(['actionlint'], 'checking the workflows of the docs', () => {
  test('a Terraform output is accepted, and a fragment is no workflow', () => {
    const readme = page(workflow('working-directory', 'url')) + page('with:\n  command: plan\n')
    expect(lint({ 'README.md': readme })).toEqual([])
  })

  test('a misspelt input or output is named with its file and line', () => {
    const findings = lint({
      'docs/start.md': page(workflow('working-dir', 'url')),
      'examples/preview.yml': workflow('working-directory', 'environment-redy'),
    })
    expect(findings).toEqual([
      expect.stringMatching(/^docs\/start.md:11: input "working-dir" is not defined/),
      expect.stringMatching(/^examples\/preview.yml:11: property "environment-redy" is not defined/),
    ])
  })
})
