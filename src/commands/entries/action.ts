import { runnerHost } from '../../host/runner.js'
import { execute } from '../execute.js'

const host = await runnerHost('main')
await execute(host, host.inputs())
