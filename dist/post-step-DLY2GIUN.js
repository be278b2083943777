const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  cleanUp,
  createStep,
  getNote,
  listRecords,
  recordName,
  resultOf,
  stopMainStep,
  verifiedAddresses,
  withoutHolders
} from "./chunk-B7X5FV75.js";
import {
  erroredStateIn,
  foldersOf,
  readForStores,
  rescueErroredState,
  uninterruptible
} from "./chunk-DG7ZU34J.js";
import "./chunk-GSBX2NKK.js";
import {
  restoreMainInputs,
  runnerHost
} from "./chunk-W3PYXS3G.js";
import {
  FileJournal
} from "./chunk-UABZAHV3.js";
import {
  readInputs
} from "./chunk-2TTHAXC2.js";
import "./chunk-FBPHL36H.js";
import "./chunk-MMX3MHTW.js";
import {
  failedResult,
  inWords
} from "./chunk-SH5RVEG2.js";
import "./chunk-ATBDPVF2.js";
import "./chunk-MYGTNZHF.js";
import "./chunk-URVGRNCE.js";
import "./chunk-ZB3RFB6S.js";
import "./chunk-4IYDLLTY.js";
import {
  Failure,
  asFailure
} from "./chunk-QTGZBBEK.js";
import "./chunk-HFGGCE6B.js";

// src/commands/step/post-step.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
async function post(journalDir) {
  if (!restoreMainInputs(journalDir)) return;
  const host = await runnerHost("post");
  const { options } = await readInputs(host, host.inputs());
  const journal = new FileJournal(journalDir);
  const run = await createStep(host, options, journal, []);
  try {
    await stopMainStep(journal, host.log);
    if (!existsSync(journalDir)) return;
    const note = getNote(journal, "step");
    await run.leases.endStep();
    journal.undoAll();
    if (note && !note.finished && !options.isolate) await warnOfErroredStates(run, new Date(note.started));
    if (!note?.identity) return;
    if (!note.finished)
      await releaseRecords(uninterruptible(run), note.identity, new Date(note.started)).catch(
        (error) => host.log.warn(asFailure(error, "ledger-failed").message)
      );
    const announced = getNote(journal, "announced");
    if (!note.finished && announced) await announceKilled(run, announced);
    if (getNote(journal, "cleanup")) await host.publish(await cleanUp(run, note.identity), options);
  } catch (error) {
    await host.publish(failedResult(options, asFailure(error, "destroy-failed")), options);
  } finally {
    journal.remove();
  }
}
async function warnOfErroredStates(run, started) {
  for (const { name, dir } of (await foldersOf(run)).folders) {
    const file = erroredStateIn(dir, started);
    if (file)
      run.log.warn(
        `The state of ${inWords(name)} could not be saved, and is kept at ${file}. Push it with "terraform state push".`
      );
  }
}
async function releaseRecords(run, identity, started) {
  const roots = await readForStores({ ...run, options: { ...run.options, hooks: {} } }, identity.id);
  const { records } = await listRecords(run, roots, identity);
  const isOurs = ({ journal }) => journal === run.journal.dir;
  const held = records.filter(({ record }) => record.holders.some(isOurs));
  for (const stored of held) {
    await rescueStates(run, stored, started);
    await stored.store.ledger.update(
      recordName(stored.record),
      (record) => record && withoutHolders(record, record.holders.filter(isOurs))
    );
  }
}
async function announceKilled(run, environment) {
  const failure = new Failure(
    "cancelled",
    "The step was stopped before the apply had ended. The next apply goes on from what Terraform has saved."
  );
  await run.announcer.finished(resultOf(run, { status: "failed", failure, environment }));
}
async function rescueStates(run, stored, started) {
  const { store, record } = stored;
  for (const unit of record.units.filter(({ applied }) => applied)) {
    const { target } = verifiedAddresses(stored, unit);
    const push = async (file) => store.state(target, await store.toolEnvironment(), "apply-failed").push(file);
    const rescue = await rescueErroredState(resolve(run.context.workspace, unit.directory), started, {
      location: target.location,
      push,
      makeRescueFolder: () => run.keep()
    });
    if (rescue) run.log.warn(rescue.message);
  }
}
export {
  post
};
