"use client";

import { type ReactNode, useState } from "react";
import { Field, Input, Textarea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { ScriptedButton } from "@/components/ui/scripted-button";
import { messageOf } from "@/lib/contract/wording";
import { BROWSER_PRIMITIVES } from "@/lib/proof/browser-primitives";
import { type Checkpoint, checkCheckpoint } from "@/lib/proof/check-checkpoint";
import { checkExtension, type Consistency, tidyPasted } from "@/lib/proof/check-extension";
import { followHandovers, type Handover } from "@/lib/proof/key-handover";

type Finding = { tone: "success" | "warning" | "danger"; title: string; text: string };

/** The server supplies only hashes. Both signatures and the proof are checked here. */
async function check(pasted: string, key: string, handovers: Handover[]): Promise<Finding> {
  let kept: Checkpoint;
  let keys = [key];
  try {
    const chain = followHandovers(BROWSER_PRIMITIVES, handovers);
    if (chain.includes(key)) keys = chain;
    kept = checkCheckpoint(BROWSER_PRIMITIVES, tidyPasted(pasted), keys);
  } catch (error) {
    const text = `${messageOf(error)} If you pasted it whole, the Record's key is no longer the one that signed it.`;
    return { tone: "danger", title: "This is not a checkpoint signed by that key", text };
  }
  const answer = await fetch(`/record/proof/consistency?from=${kept.size}`)
    .then((response) => (response.ok ? (response.json() as Promise<Consistency>) : undefined))
    .catch(() => undefined);
  if (!answer) {
    return {
      tone: "warning",
      title: "Nothing was checked",
      text: "The server gave no proof. Reload this page and try again.",
    };
  }
  try {
    const added = checkExtension(BROWSER_PRIMITIVES, kept, answer, keys.at(-1)!).size - kept.size;
    const text = `All ${kept.size.toLocaleString("en")} entries that it covers are unchanged. Added since: ${added.toLocaleString("en")}.`;
    return { tone: "success", title: "Today's Record extends your checkpoint", text };
  } catch (error) {
    return {
      tone: "danger",
      title: "Today's Record does not extend your checkpoint",
      text: messageOf(error),
    };
  }
}

type Props = { verifierKey: string; handovers: Handover[] };

export function CheckKept({ verifierKey, handovers }: Props): ReactNode {
  const [pasted, setPasted] = useState("");
  const [key, setKey] = useState(verifierKey);
  const [finding, setFinding] = useState<Finding | "checking">();

  async function run(): Promise<void> {
    setFinding("checking");
    setFinding(await check(pasted, key.trim(), handovers));
  }

  return (
    <div className="grid grid-cols-1 gap-4" onChange={() => setFinding(undefined)}>
      <Field label="The checkpoint you kept" name="checkpoint">
        <Textarea
          rows={6}
          spellCheck={false}
          value={pasted}
          onChange={(event) => setPasted(event.target.value)}
          className="font-mono md:text-xs/5"
        />
      </Field>
      <Field
        label="Verifier key"
        name="key"
        hint="This is today's. If you kept the key too, paste your own copy."
      >
        <Input
          spellCheck={false}
          value={key}
          onChange={(event) => setKey(event.target.value)}
          className="font-mono md:text-xs"
        />
      </Field>
      <ScriptedButton
        variant="primary"
        className="w-fit"
        disabled={!pasted.trim()}
        pending={finding === "checking"}
        onClick={() => void run()}
      >
        Check it
      </ScriptedButton>
      {typeof finding === "object" && (
        <Notice tone={finding.tone} title={finding.title} role="alert">
          {finding.text}
        </Notice>
      )}
    </div>
  );
}
