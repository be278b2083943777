import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'

export interface Workflow {
  file: string
  /** Starts with blank lines where it comes from further down a page, so that line numbers are the file's. */
  text: string
}

const PLACES = ['.github/workflows/*.{yml,yaml}', 'examples/**/*.{yml,yaml,md}', 'docs/**/*.md', '*.md']
const YAML_FENCE = /^( *)(`{3,})ya?ml\b.*\n([^]*?)^\1\2$/gm

/** Every whole workflow in the checkout: files, and code blocks of the docs. */
export function findWorkflows(root: string): Workflow[] {
  return globSync(PLACES, { cwd: root, dot: true, ignore: ['**/.terraform/**', '**/.terragrunt-cache/**'] })
    .sort()
    .flatMap((file) => {
      const text = readFileSync(join(root, file), 'utf8')
      return (file.endsWith('.md') ? yamlBlocksOf(text) : [text]).map((text) => ({ file, text }))
    })
    .filter(
      ({ file, text }) => file.startsWith('.github/') || (/^jobs:/m.test(text) && /^['"]?on\b/m.test(text)),
    )
}

function yamlBlocksOf(page: string): string[] {
  return [...page.matchAll(YAML_FENCE)].map(({ index, 1: indent = '', 3: block = '' }) => {
    const linesAbove = page.slice(0, index).split('\n').length
    return '\n'.repeat(linesAbove) + block.replace(new RegExp(`^${indent}`, 'gm'), '')
  })
}
