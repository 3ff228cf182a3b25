import {
  countPeople,
  describeGroup,
  FIELD_NAMES,
  type ImportPreview,
  type PreviewedPerson,
  type Reading,
  ROSTER_FIELDS,
  type RowRemark,
  type Sample,
} from "@/lib/contract/roster";
import { excerpt, inWords } from "@/lib/contract/text";
import { describeQuestion } from "@/lib/domain/directory/roster/import-roster";
import type { ImportPlan } from "@/lib/domain/directory/roster/plan-import";

/** What must be settled before a file can be read, and the options that settle it. */
export function reportObstacle({ missing, columns, questions }: Reading): string | undefined {
  if (missing) {
    return [
      `${missing} The columns are:`,
      ...columns.map(({ heading, example }, at) => `  ${at + 1}  ${excerpt(heading || example, 60)}`),
      `Say what one holds with --column NUMBER=FIELD. The fields are ${inWords(FIELD_NAMES)}.`,
    ].join("\n");
  }
  const asked = questions.map((question) => {
    const options = question.readings.map(({ answer }) => `--${question.about} ${answer}`);
    return `${describeQuestion(question)} Say which with ${inWords(options, "or")}.`;
  });
  return asked.join("\n") || undefined;
}

/** Lists every skipped row, however many, since each needs correcting. */
export function reportPreview(preview: ImportPreview, { skipped, notes }: ImportPlan): string {
  const { sheet, sheets, columns, kinds, newScopes, added, changed, unchanged } = preview;
  const headed = columns.map((column, at) => ({
    ...column,
    heading: excerpt(column.heading, 60) || `column ${at + 1}`,
  }));
  const read = headed.flatMap(({ heading, field }) => (field ? `${heading} as ${ROSTER_FIELDS[field]}` : []));
  const unread = headed.filter(({ field, example }) => !field && example).map(({ heading }) => heading);
  return [
    ...section("Sheet", sheets.length > 1 ? [`${sheet}, of ${inWords(sheets)} (choose with --sheet)`] : []),
    ...section("Columns read", [read.join(", ")]),
    ...section("Columns not read (choose with --column)", unread.length > 0 ? [unread.join(", ")] : []),
    ...section("Add", peopleLines(added)),
    ...section("Change", peopleLines(changed)),
    ...section("Skip", skipped.map(remarkLine)),
    ...section("Notes", notes.map(remarkLine)),
    ...section("New scopes", newScopes),
    ...section(
      "Kinds, where the file does not say",
      kinds.map((group) => `${describeGroup(group)}: ${group.kind}${group.confirmed ? "" : " (proposed)"}`),
    ),
    `${countPeople(added.total)} to add, ${changed.total} to change, ${unchanged} unchanged, ${skipped.length} skipped.`,
  ].join("\n");
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
}

function peopleLines({ rows, total }: Sample<PreviewedPerson>): string[] {
  const lines = rows.map(({ row, name, details }) => {
    const said = details.map(({ label, is, was }) => `${label}: ${was ? `${was} → ` : ""}${is}`);
    return remarkLine({ row, name, reason: said.join("; ") });
  });
  return total > rows.length ? [...lines, `and ${total - rows.length} more, whom --json lists`] : lines;
}

function remarkLine({ row, name, reason }: RowRemark): string {
  return `Row ${row}${name && `, ${name}`}. ${reason}`;
}
