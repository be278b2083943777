import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { builtCopy } from '../support/built.js'
import { atEnd, describeWith, laptopEnv, Project, until } from '../support/index.js'

const QUESTION = '[y/N]'

/** BSD's `script` takes a command's words, and util-linux's a line for the shell. */
function scriptArguments(command: string[]) {
  if (process.platform === 'darwin') return ['-q', '/dev/null', ...command]
  return ['-qec', `exec ${command.map((word) => `'${word}'`).join(' ')}`, '/dev/null']
}

/** Runs `mayfly` on a pseudo-terminal, and types one answer after each question. */
async function onTerminal(project: Project, args: string[], answers: string[]) {
  const cli = join(builtCopy(), 'dist', 'cli.js')
  const child = spawn('script', scriptArguments([process.execPath, cli, ...args]), {
    cwd: project.dir,
    env: await laptopEnv(project),
  })
  atEnd(() => void child.kill())
  let screen = ''
  child.stdout.setEncoding('utf8').on('data', (text: string) => (screen += text))
  const closed = new Promise((resolve) => child.on('close', resolve))
  const before: string[] = []
  for (const answer of answers) {
    await until(() => screen.includes(QUESTION) || child.exitCode !== null, 'a question')
    before.push(screen)
    screen = ''
    child.stdin.write(answer)
  }
  await closed
  return { before, after: screen }
}

// Windows has no `script`.
if (process.platform !== 'win32')
  describeWith(['terraform'], 'on a terminal', () => {
    test("each unit's question follows its plan, a no spares that unit, and Ctrl-C spares the rest", async () => {
      const names = ['a', 'b', 'c', 'd']
      const project = new Project(
        Object.fromEntries(
          names.map((name) => [`${name}/main.tf`, `resource "terraform_data" "in_${name}" {}`]),
        ),
      )
      const args = ['apply', '--environment-id', 'x', '--working-directory', '*']
      const { before, after } = await onTerminal(project, args, ['y\r', 'n\r', '\x03'])

      expect(before).toEqual(
        ['a', 'b', 'c'].map((name) =>
          expect.stringMatching(`in_${name} will be created[^]*Apply this plan of ${name} to `),
        ),
      )
      expect(after).not.toContain(QUESTION)
      expect(after).toContain('Not confirmed, so b was not applied.')
      expect(after).toMatch(/a +applied[^]*b +failed[^]*c +failed[^]*d +failed/)
    })
  })
