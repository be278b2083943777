import type { OpenUnit } from '../isolation/open-unit.js'
import { Failure } from '../model/failure.js'
import type { NameCollision, Rename } from '../model/result.js'
import type { StateObject } from '../model/state.js'
import { inWords } from '../model/unit.js'
import { forcesDestroy } from '../step/force-destroy.js'
import type { Job } from '../step/initialise.js'
import { Resources, some } from '../step/provisioners.js'
import type { Run } from '../step/run.js'
import type { Planned } from '../terraform/engine.js'
import { objectsOf, type PlannedObject } from '../terraform/plan-objects.js'
import { workspaceClash } from './base-workspaces.js'
import {
  collisionOf,
  investigate,
  type Suspect,
  suspectsAmong,
  type Verdict,
  verdictOf,
} from './collisions.js'
import { reportCollisions, warnOfFixedNames } from './findings.js'
import { type Marks, marksAfter } from './marks.js'
import { oldNamesIn } from './old-names.js'
import type { Ownerships } from './ownership.js'
import { inForce, namesToChange } from './renaming.js'
import { NameScope } from './scope.js'
import { describe, type Shared, sharedAmong, spare, uncheckedMarks } from './shared-objects.js'
import { Skipping } from './skipping.js'
import { isStateOnly, rowOf } from './types/index.js'
import { leavesOf } from './values.js'

/** A plan, the state that it starts from, and whose each object is. */
interface Survey {
  objects: PlannedObject[]
  existing: StateObject[]
  shared: Shared
  ownerships: Ownerships
}

/** Keeps one unit's plans and applies away from objects that are not the environment's. */
export class UnitNames {
  private readonly skipping: Skipping
  private readonly clash: Promise<Failure | undefined>
  private readonly surveys = new WeakMap<Planned, Promise<Survey>>()
  private renames: Rename[] | undefined
  /** The instances that a plan has shown, where `skip-resources` needs their keys. */
  private instances?: string[]
  private marks?: Marks
  /** The shared objects that the last checked plan would delete. */
  private toSpare: Shared = new Map()

  /** Undefined on the base state. */
  static async open(
    run: Run,
    job: Job,
    open: OpenUnit,
    activity: 'plan' | 'apply',
  ): Promise<UnitNames | undefined> {
    const scope = NameScope.of(run, job, open)
    const names = scope && new UnitNames(scope, activity)
    await names?.writeFiles()
    names?.warnOfPreventDestroy()
    return names
  }

  private constructor(
    private readonly scope: NameScope,
    private readonly activity: 'plan' | 'apply',
  ) {
    const { uniqueNames, skipResources } = scope.run.options
    this.renames = uniqueNames ? (scope.recorded?.renamed ?? []) : undefined
    this.skipping = new Skipping(scope.configuration, skipResources)
    // It runs beside the first plan, which awaits it.
    this.clash = workspaceClash(scope)
    this.clash.catch(() => undefined)
  }

  /** Makes a plan through `plan`, of all that is not skipped. */
  async plan(plan: (targets?: string[]) => Promise<Planned>): Promise<Planned> {
    const { scope, skipping } = this
    const existing = skipping.isEmpty ? undefined : (await scope.existing()).map(({ address }) => address)
    const targets = existing && skipping.targets(existing, this.instances)
    const planned = await scope.files.planning(() => plan(targets)).finally(() => this.clash)
    const clash = await this.clash
    if (!clash) return planned
    await planned.reading
    throw clash
  }

  /** Whether the apply has to wait for `check`. A plan that creates and deletes nothing need not. */
  async mustCheck({ mayCreateOrDelete }: Planned): Promise<boolean> {
    const { scope, renames, skipping } = this
    if (renames !== undefined || !skipping.isEmpty) return true
    const { recorded } = scope
    if (!mayCreateOrDelete && scope.ownsAll && !(recorded?.apart as string[] | undefined)?.length)
      return false
    const isReal = ({ type }: { type: string }): boolean => !isStateOnly(type)
    return (
      new Resources(scope.open.tree).where(isReal).length > 0 ||
      (recorded !== undefined && (await scope.existing()).some(isReal))
    )
  }

  /** Takes in what only a plan can show: names to change, and the keys of what to skip. True means plan again. */
  async adjust(planned: Planned): Promise<boolean> {
    if (this.renames === undefined && this.skipping.isEmpty) return false
    const survey = await this.surveyOf(planned)
    return this.narrow(survey) || this.rename(survey)
  }

  /** Fails an apply that would collide, and puts what it finds into the result. */
  async check(planned: Planned): Promise<void> {
    const { scope } = this
    const survey = await this.surveyOf(planned)
    const { objects, existing, shared } = survey
    const doing = (action: string): PlannedObject[] =>
      objects.filter(({ address, actions }) => shared.has(address) && actions.includes(action))
    const suspects = suspectsAmong(scope, objects, {
      ...survey,
      existing: existing.filter(({ address }) => !shared.has(address)),
    }).filter(({ object }) => !doing('update').includes(object))
    await investigate(scope, suspects, planned.request.signal)
    const judged = suspects.map((suspect): [Suspect, Verdict] => [suspect, verdictOf(suspect)])
    const collisions = [
      ...judged.flatMap(([{ object }, verdict]) =>
        verdict.kind === 'collision' ? collisionOf(object, verdict.evidence, verdict.twin?.paths) : [],
      ),
      ...doing('update').map((object) => collisionOf(object, shared.get(object.address) ?? '')),
      ...this.checkRenames(survey),
    ]
    if (!this.skipping.isEmpty)
      scope.job.result.skippedResources = this.skipping.skipped(this.instances ?? [])
    reportCollisions(scope, collisions, this.activity)
    await this.warnOfTheRest(judged, survey)

    this.toSpare = new Map(doing('delete').map(({ address }) => [address, shared.get(address) ?? '']))
    if (this.activity === 'plan' && this.toSpare.size > 0) {
      const start = `An apply of ${inWords(scope.job.unit.name)} will remove these from the state of ${scope.id}, and not delete them as the plan shows.`
      scope.run.log.warn([start, ...describe(this.toSpare)].join('\n'))
    }
    const { borrowed = [], apart = [] } = (scope.recorded ?? {}) as Partial<Marks>
    this.marks = marksAfter(
      { borrowed, apart, unchecked: uncheckedMarks(scope, existing) },
      {
        existing: existing.map(({ address }) => address),
        changes: (await planned.reading).plan.resources,
        judged,
      },
    )
  }

  /** Takes the shared objects that the checked plan would delete out of the state. True means plan again. */
  async spare(): Promise<boolean> {
    const { toSpare } = this
    await spare(this.scope, toSpare)
    return toSpare.size > 0
  }

  /** Notes what a destroy has to know. It goes out with the record's next write, which comes before the apply. */
  record(): void {
    const { claim, state, run, job } = this.scope
    const { marks } = this
    const renamed = this.renames?.map(({ address, attribute, from }) => ({ address, attribute, from }))
    job.result.nameCollisions ??= []
    claim.updateUnitLater(state, (unit) =>
      Object.assign(unit, { unchecked: [], ...marks, renamed, forceDestroy: run.options.forceDestroy }),
    )
  }

  private writeFiles(): Promise<void> {
    const { run, claim, files, ownsAll } = this.scope
    // Otherwise the destroy lifts it, once it has spared what is shared.
    const unprotected =
      ownsAll && !run.options.allow.includes('fixed-names') && forcesDestroy(run.options, claim)
    return files.write({ renames: this.renames, unprotected })
  }

  private surveyOf(planned: Planned): Promise<Survey> {
    if (!this.surveys.has(planned)) this.surveys.set(planned, this.survey(planned))
    return this.surveys.get(planned) as Promise<Survey>
  }

  private async survey({ reading }: Planned): Promise<Survey> {
    const { scope } = this
    const objects = objectsOf((await reading).json ?? {})
    const real = objects.filter(({ type, isData }) => !isData && !isStateOnly(type))
    const has = (action: string): boolean => real.some(({ actions }) => actions.includes(action))
    const existing =
      real.some(({ actions }) => actions.join() !== 'create') || !scope.ownsAll ? await scope.existing() : []
    const shared =
      has('delete') || (!scope.ownsAll && (has('create') || has('update')))
        ? await sharedAmong(scope, existing)
        : new Map<string, string>()
    const readsCopies = scope.job.result.readers.some(({ source }) => source === 'copy')
    const elsewhere = readsCopies && has('create') ? await scope.others.ownUnits() : []
    const own = objects.filter(({ address, actions }) => actions.includes('create') || !shared.has(address))
    return {
      objects,
      existing,
      shared,
      ownerships: scope.ownerships(own, { renames: this.renames ?? [], elsewhere }),
    }
  }

  private narrow({ objects }: Survey): boolean {
    const planned = objects.filter(
      ({ address, actions }) => this.skipping.skips(address) && actions.some((action) => action !== 'no-op'),
    )
    if (planned.length === 0) return false
    if (this.instances) {
      throw new Failure(
        'bad-input',
        `skip-resources cannot leave ${some(planned.map(({ address }) => address))} out of ${inWords(this.scope.job.unit.name)}, since ` +
          `something else needs it, such as a provider's configuration. List the resources that need it too.`,
      )
    }
    this.instances = objects.map(({ address }) => address)
    return true
  }

  private async rename({ objects, existing, ownerships }: Survey): Promise<boolean> {
    const { configuration, recorded, run } = this.scope
    const { renames } = this
    if (!renames) return false
    const fresh = namesToChange(objects, {
      ownerships,
      configuration,
      settled: recorded?.renamed ? existing : [],
    }).filter(
      ({ address, from }) => !renames.some((known) => known.address === address && known.from === from),
    )
    if (fresh.length === 0) return false
    run.log.info(`Planning again, with ${this.scope.id} in ${fresh.length} more of the names.`)
    this.renames = [
      ...renames.filter(({ address }) => !fresh.some((other) => other.address === address)),
      ...fresh,
    ]
    await this.writeFiles()
    return true
  }

  private checkRenames(survey: Survey): NameCollision[] {
    const { scope } = this
    if (!this.renames) return []
    this.renames = scope.job.result.renames = inForce(this.renames, survey.objects, survey)
    const inOtherUnits = scope.claim.record.units.flatMap(({ state, directory, renamed = [] }) =>
      state === scope.state
        ? []
        : renamed.map((rename) => ({ ...rename, address: `${rename.address} in ${inWords(directory)}` })),
    )
    const before = new Set(scope.recorded?.renamed?.map(({ from }) => from))
    const hasNew = this.renames.some(({ from }) => !before.has(from))
    // What has passed this check once is not refused later, for a value that has become known since.
    const changed = survey.objects.filter(({ actions }) => hasNew || actions.join() !== 'no-op')
    return oldNamesIn(changed, [...this.renames, ...inOtherUnits], scope)
  }

  private async warnOfTheRest(judged: [Suspect, Verdict][], { ownerships }: Survey): Promise<void> {
    const rest = judged.flatMap(([{ object, ownership }, { kind }]) =>
      kind !== 'collision' && ownership === 'fixed' ? object : [],
    )
    const hasId = ({ values }: PlannedObject): boolean =>
      [...leavesOf(values)].some(
        ([path, value]) => path.length === 1 && ownerships.hasMark(JSON.stringify(value)),
      )
    const unknown = rest.filter((object) => !rowOf(object.type) && !hasId(object))
    const isBlind = unknown.length > 0 && !(await this.scope.others.base()).objects
    warnOfFixedNames(
      this.scope,
      rest.flatMap(({ address, type }) => (rowOf(type) ? address : [])),
      isBlind ? [...new Set(unknown.map(({ type }) => type))] : [],
    )
  }

  private warnOfPreventDestroy(): void {
    const { run, job, open, claim, id } = this.scope
    const guarded = new Resources(open.tree).where(({ preventDestroy }) => preventDestroy)
    if (guarded.length === 0 || forcesDestroy(run.options, claim)) return
    run.log.warn(
      `${some(guarded)} in ${inWords(job.unit.name)} has prevent_destroy, so the destroy of ${id} will fail unless force-destroy is true.`,
    )
  }
}
