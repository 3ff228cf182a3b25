// The real API and worker, with the approve verb behind the same bare HTTP as the peers in place of a page.
import { getRequestListener } from "@hono/node-server";
import { must } from "@/lib/contract/outcome";
import { openInstallation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { readSettings } from "@/lib/platform/settings";
import { createApi } from "@/lib/surfaces/rest/create-api";
import { startWorker } from "@/lib/surfaces/worker/start-worker";
import { serveBare } from "./bare-http";

const app = await openInstallation(readSettings(process.env));
await app.feed.follow();
startWorker(app);
const owner = await app.db.person.findFirstOrThrow({ where: { kind: "owner" } });
const approver = { type: "person", id: owner.id, signedInAt: new Date() } as const;
const api = getRequestListener(createApi(app, new AbortController().signal).fetch);

serveBare(
  {
    async "/approve"({ id, revision, payloadHash }) {
      must(await perform(app, approveDraft, approver, { draftId: id, revision, payloadHash }));
      return { id };
    },
  },
  (request, response) => void api(request, response),
);
