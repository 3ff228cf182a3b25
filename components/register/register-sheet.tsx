import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { CarrierEditor } from "@/components/connections/connector-choice";
import { Section } from "@/components/ui/card";
import { cn } from "@/components/ui/class-names";
import { CARRIED_WORDS, CHOICE_WORDS, keysOf, NUMBER_WORDS } from "@/lib/contract/register-words";
import type { EditorChoices } from "@/lib/domain/register/editor-choices";
import type { RegisterSheet as Sheet, SetLine } from "@/lib/domain/register/read-versions";
import { ActionEditor } from "./action-editor";
import { ClassEditor } from "./class-editor";
import { ChoicesEditor, LimitsEditor, RemoveLine } from "./setting-editors";
import { LineRow, Lines, SetBy } from "./sheet-lines";

type SheetProps = {
  sheet: Sheet;
  /** Given only to someone who may change it. */
  editing?: { choices: EditorChoices; currency: string };
};

const ON_PAPER = "print:gap-1";

const ALWAYS =
  "On every setting: payments, external actions and messages to anyone outside the Directory wait, as does text that hides something or is signed as a colleague. Nothing goes to a suppressed address, outside a person's hours or during their leave.";

/** Every setting of one version. It is laid out to print on one page. */
export function RegisterSheet({ sheet, editing }: SheetProps): ReactNode {
  const { classes, actions, connectors, version, ...values } = sheet.register;
  const line = (key: string): SetLine => sheet.lines.get(key)!;
  const plainLines = (keys: string[]): ReactNode => keys.map((key) => <LineRow key={key} line={line(key)} />);
  return (
    <>
      <Section
        title="The dial"
        description="How much an agent may do without a person."
        className={ON_PAPER}
        actions={editing && <ChoicesEditor {...{ version, values }} />}
      >
        <Dial chosen={values.dial} />
        <Lines>
          {plainLines(keysOf(CHOICE_WORDS))}
          <Footnote>{ALWAYS}</Footnote>
        </Lines>
      </Section>

      <Section
        title="The list"
        description={
          values.dial === "everything"
            ? "On this setting of the dial the list holds nothing back. It says who approves a draft that waits for another reason."
            : "A draft that fits any line waits for a person, and needs all that its lines ask for."
        }
        className={ON_PAPER}
        actions={editing && <ClassEditor version={version} {...editing} />}
      >
        <Lines>
          {classes.map((one) => (
            <LineRow
              key={one.id}
              line={line(`class:${one.id}`)}
              tools={
                editing && (
                  <>
                    <ClassEditor version={version} existing={one} {...editing} />
                    <RemoveLine
                      version={version}
                      name={one.name}
                      consequence="Drafts will no longer wait because of this line."
                      edit={{ removeClass: one.id }}
                    />
                  </>
                )
              }
            >
              <WhenARuleBreaks
                choice={line(`breaks:${one.id}`)}
                beside={line(`class:${one.id}`)}
                allows={one.whenRuleBreaks === "allow"}
              />
            </LineRow>
          ))}
          {classes.length === 0 && <Footnote>The list is empty, so the dial alone decides.</Footnote>}
        </Lines>
      </Section>

      <Section
        title="Limits and clocks"
        className={ON_PAPER}
        actions={editing && <LimitsEditor {...{ version, values }} />}
      >
        <Lines>{plainLines(keysOf(NUMBER_WORDS))}</Lines>
      </Section>

      <Section
        title="Actions, and who carries them out"
        description="A cooperative gate holds only while the agent asks first: Countersign does not have the credentials."
        className={ON_PAPER}
        actions={
          editing && (
            <ActionEditor
              version={version}
              taken={actions.map(({ name }) => name)}
              choices={editing.choices}
            />
          )
        }
      >
        <Lines>
          {actions.map((one) => (
            <LineRow
              key={one.name}
              line={line(`action:${one.name}`)}
              tools={
                editing && (
                  <>
                    <ActionEditor version={version} existing={one} choices={editing.choices} />
                    <RemoveLine
                      version={version}
                      name={one.name}
                      consequence="It will count as external and wait for you, and the agent will carry it out."
                      edit={{ removeAction: one.name }}
                    />
                  </>
                )
              }
            />
          ))}
          {keysOf(CARRIED_WORDS).map((kind) => (
            <LineRow
              key={kind}
              line={line(`connector:${kind}`)}
              tools={
                editing && (
                  <CarrierEditor
                    {...{ version, kind }}
                    chosen={connectors}
                    connectors={editing.choices.connectors}
                  />
                )
              }
            />
          ))}
          <Footnote>
            Countersign sends e-mail itself. Any other action is external and needs the owner, and its gate is
            cooperative.
          </Footnote>
        </Lines>
      </Section>
    </>
  );
}

function Dial({ chosen }: { chosen: string }): ReactNode {
  return (
    <ul className="grid gap-2 text-sm md:grid-cols-3 print:block print:text-xs">
      {CHOICE_WORDS.dial.options.map(({ value, label, description }) => (
        <li
          key={value}
          aria-current={value === chosen || undefined}
          className={cn(
            "rounded-xl border px-4 py-3 print:flex print:gap-2 print:border-0 print:bg-transparent print:p-0",
            value === chosen ? "border-accent bg-accent-soft" : "text-muted max-md:hidden print:hidden",
          )}
        >
          <p className="flex items-center gap-1.5 font-semibold">
            {label} {value === chosen && <Check aria-label="In force" className="text-accent print:hidden" />}
          </p>
          <p>{description}</p>
        </li>
      ))}
    </ul>
  );
}

function WhenARuleBreaks({
  choice,
  beside,
  allows,
}: {
  choice: SetLine;
  beside: SetLine;
  allows: boolean;
}): ReactNode {
  return (
    <p className={cn("text-xs", allows ? "font-medium text-warning" : "text-muted")}>
      If a rule breaks: {choice.words.toLowerCase()}.{" "}
      {(allows || choice.set.version !== beside.set.version) && <SetBy set={choice.set} />}
    </p>
  );
}

function Footnote({ children }: { children: string }): ReactNode {
  return <li className="px-4 py-2.5 text-muted print:px-0 print:py-0.5">{children}</li>;
}
