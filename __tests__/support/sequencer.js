import Sequencer from '@jest/test-sequencer'

/** These files are short and take minutes, since each Terraform process loads a cloud's provider. */
const SLOW = /unique-names|collisions|force-destroy|aws/

/** With no timings yet, jest starts the largest files first, and would leave these to run alone at the end. */
export default class extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => SLOW.test(b.path) - SLOW.test(a.path))
  }
}
