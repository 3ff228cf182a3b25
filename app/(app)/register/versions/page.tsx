import Link from "next/link";
import type { ReactNode } from "react";
import { Differences } from "@/components/register/differences";
import { RegisterPage } from "@/components/register/register-page";
import { Badge } from "@/components/ui/badge";
import { Pager } from "@/components/ui/pager";
import { Time } from "@/components/ui/time";
import { listQuery } from "@/lib/contract/list-query";
import { listVersions } from "@/lib/domain/register/read-versions";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Versions of the Register" };

export default async function VersionsPage({
  searchParams,
}: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const { app, viewer, company } = await requireAnyViewer();
  const asked = Math.trunc(Number(listQuery.parse(await searchParams).cursor));
  const from = asked > 0 ? Math.min(asked, company.registerVersion) : company.registerVersion;
  const { versions, next } = await listVersions(app.db, from);
  return (
    <RegisterPage
      viewer={viewer.role}
      description="Every change makes a new version. None can be altered or removed."
    >
      <ol className="divide-y rounded-xl border">
        {versions.map(({ version, by, at, reason, changes }) => (
          <li key={version} className="grid gap-x-6 gap-y-2 p-4 md:grid-cols-[14rem_1fr]">
            <div className="text-sm text-muted">
              <h2 className="flex items-center gap-2 text-base font-semibold">
                <Link href={`/register/versions/${version}`} prefetch={false} className="link">
                  Version {version}
                </Link>
                {version === company.registerVersion && <Badge tone="success">In force</Badge>}
              </h2>
              <p>{by}</p>
              <Time value={at} />
            </div>
            <div className="grid min-w-0 content-start gap-2">
              {version === 1 ? (
                <p className="text-sm text-muted">The first version.</p>
              ) : (
                reason && <p>“{reason}”</p>
              )}
              <Differences changes={changes} />
            </div>
          </li>
        ))}
      </ol>
      <Pager next={next?.toString()} nextLabel="Older" firstLabel="Newest" />
    </RegisterPage>
  );
}
