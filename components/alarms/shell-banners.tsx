import { MailX, Pause } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Banner } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { type Banners, bannersDigest } from "@/lib/domain/alarms/read-banners";
import { dismissAlarm, endPause } from "@/lib/surfaces/web/actions/banners";
import { WatchBanners } from "./watch-banners";

export function ShellBanners({ banners, isOwner }: { banners: Banners; isOwner: boolean }): ReactNode {
  const { alarms, moreAlarms, pause, agents, noMailServer } = banners;
  return (
    <>
      <WatchBanners digest={bannersDigest(banners)} />
      {alarms.map((alarm) => (
        <Banner key={alarm.id} tone="danger" title={alarm.title} action={isOwner && alarmActions(alarm)}>
          <span className="max-md:sr-only">{alarm.message}</span> Since <Time value={alarm.raisedAt} />.
        </Banner>
      ))}
      {moreAlarms > 0 && (
        <Banner tone="danger" title={`And ${moreAlarms} more. The Record has every alarm.`} />
      )}
      {pause && (
        <Banner
          tone="warning"
          icon={<Pause />}
          title="Everything is paused."
          action={isOwner && <Resume what="everything" />}
        >
          Nothing is released. {pause.reason}
        </Banner>
      )}
      {agents
        .filter(({ paused }) => paused)
        .map(({ id, name }) => (
          <Banner
            key={id}
            tone="warning"
            icon={<Pause />}
            title={`The agent ${name} is paused.`}
            action={isOwner && <Resume what={name} agentId={id} />}
          />
        ))}
      {noMailServer && (
        <Banner
          icon={<MailX />}
          title="No mail server: mail is not delivered."
          action={
            isOwner && (
              <ButtonLink href="/connections/mail" size="sm">
                Set one up
              </ButtonLink>
            )
          }
        />
      )}
    </>
  );
}

function alarmActions({ id, href, dismissible }: Banners["alarms"][number]): ReactNode {
  if (!href && !dismissible) return null;
  return (
    <>
      {href && (
        <ButtonLink href={href} size="sm">
          Look into it
        </ButtonLink>
      )}
      {dismissible && (
        <ActionButton size="sm" action={dismissAlarm} input={{ name: id }}>
          Dismiss
        </ActionButton>
      )}
    </>
  );
}

function Resume({ what, agentId }: { what: string; agentId?: string }): ReactNode {
  return (
    <ActionButton
      size="sm"
      action={endPause}
      input={{ agentId }}
      confirm={{
        title: `Resume ${what}?`,
        description: "Whatever is cleared leaves at once, within the limits.",
      }}
      success="Resumed"
    >
      Resume
    </ActionButton>
  );
}
