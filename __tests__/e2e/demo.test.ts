import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.js'
import { describeWith, laptopEnv, Project } from '../support/index.js'

describeWith(['terraform'], 'the demo', () => {
  test('shows production, two previews and a close on one screen', async () => {
    const project = new Project({}, { preinstalled: false })
    const args = [join(ROOT, 'node_modules/tsx/dist/cli.mjs'), join(ROOT, 'scripts/demo.ts')]
    const { code, output } = await project.start(process.execPath, args, { env: await laptopEnv(project) })
      .done

    expect(output.match(/(?<=Servers: ).*/g)).toEqual([
      'production-web-0',
      'pr-1-web-0  production-web-0',
      'pr-1-web-0  pr-2-web-0  pr-2-web-1  production-web-0',
      'pr-2-web-0  pr-2-web-1  production-web-0',
    ])
    expect(output).toMatch(/unchanged: checksum (\w+) before, \1 after/)
    const lines = output.trimEnd().split('\n')
    expect(lines.length).toBeLessThan(24)
    expect(lines.filter((line) => line.length > 80)).toEqual([])
    expect(code).toBe(0)
  })
})
