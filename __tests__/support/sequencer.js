import Sequencer from '@jest/test-sequencer'

/** Files that take minutes. Most are short, since they wait for a provider or play one story on many backends. */
const SLOW =
  /collisions|aws|backends[.-]|hcp-story|versions|cancelling|(entry|state)-locks|busy-stores|differential|only-changed|kubernetes|first-release|opentofu/

const rankOf = ({ path }) => (SLOW.test(path) ? 0 : /[\\/]e2e[\\/]/.test(path) ? 1 : 2)

/** With no timings yet, jest starts the largest files first, and would leave slow ones to run alone at the end. */
export default class extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => rankOf(a) - rankOf(b))
  }
}
