import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.js'
import { builtCopy } from '../support/built.js'
import { describeWith, laptopEnv, Project } from '../support/index.js'

describeWith(['terraform'], 'the demo', () => {
  test('brings two environments up side by side, and leaves nothing', async () => {
    await builtCopy()
    const project = new Project({})
    const args = [join(ROOT, 'node_modules/tsx/dist/cli.mjs'), join(ROOT, 'scripts/demo.ts')]
    const { code, output } = await project.start(process.execPath, args, { env: await laptopEnv(project) })
      .done

    expect(output).toContain('https://pr-1.shop.example')
    expect(output).toContain('shop-pr-2-web-1')
    expect(output).toContain('2 environments.')
    expect(output).toMatch(/Left in the folder: main\.tf\s*$/m)
    expect(code).toBe(0)
  })
})
