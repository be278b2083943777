import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { builtCopy } from '../support/built.js'
import { firstRelease } from '../support/released.js'

interface Entry {
  description: string
  default?: string
  required?: boolean
}

const COMMANDS = 'plan apply destroy auto output init validate install list sweep isolate summarize'.split(
  ' ',
)

/** What a workflow can rely on: each input with its values and default, each output, and each reason. */
function namesOfAction(folder: string): string[] {
  const { inputs, outputs } = parse(readFileSync(join(folder, 'action.yml'), 'utf8')) as Record<
    string,
    Record<string, Entry>
  >
  const choices = ({ description }: Entry) =>
    /(?:Values|One of): ([^.]*)\./.exec(description)?.[1]?.split(', ') ?? []
  const quoted = (name: string) =>
    outputs![name]!.description.match(/`[a-z-]+`/g)!.map((word) => `${name} ${word}`)
  return [
    ...Object.entries(inputs!).flatMap(([name, input]) => [
      `input ${name}, default ${input.default ?? /Default: (`[^`]*`)\.$/.exec(input.description)?.[1]}, required ${input.required}`,
      ...choices(input).map((choice) => `input ${name}: ${choice}`),
    ]),
    ...Object.keys(outputs!).map((name) => `output ${name}`),
    ...['status', 'skip-reason', 'failure-reason'].flatMap(quoted),
  ]
}

function flagsOf(folder: string, command: string): string[] {
  const help = execFileSync(process.execPath, [join(folder, 'dist/cli.js'), command, '--help'], {
    encoding: 'utf8',
  })
  return [...help.matchAll(/^ {2}((?:-\w, )?--[\w-]+)/gm)].map(([, flag]) => flag!)
}

test("the action still has the first release's inputs, outputs and reasons", async () => {
  const [released, current] = [namesOfAction(firstRelease()), namesOfAction(builtCopy())]
  expect(released).toEqual(expect.arrayContaining(['input command: sweep', 'failure-reason `not-isolated`']))
  expect(released.filter((name) => !current.includes(name))).toEqual([])
})

test.each(COMMANDS)("mayfly %s still has the first release's flags", async (command) => {
  const [released, current] = [flagsOf(firstRelease(), command), flagsOf(builtCopy(), command)]
  expect(released.length).toBeGreaterThan(0)
  expect(released.filter((flag) => !current.includes(flag))).toEqual([])
})
