import { mdiAlert, mdiAlertCircle, mdiCheckCircle } from "@mdi/js";
import { tr, trn } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import type { Problem } from "../../common/wire";
import { isInEditedFile } from "./codeEditor";
import type { CheckResult } from "./editorState";

const LOOKS = { error: ["danger", mdiAlertCircle], warning: ["warning", mdiAlert] } as const;

function summaryOf({ problems, failure }: CheckResult): [tone: string, icon: string, text: string] {
  if (failure) return [...LOOKS.warning, tr("Not checked. {reason}", { reason: failure })];
  if (problems.length === 0) return ["accent", mdiCheckCircle, tr("No problems. Ready to play.")];
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const counts = [
    errors && trn("{count} error", "{count} errors", errors),
    warnings && trn("{count} warning", "{count} warnings", warnings),
  ];
  const [tone, icon] = LOOKS[errors ? "error" : "warning"];
  return [tone, icon, counts.filter(Boolean).join(", ")];
}

export function ProblemList({
  checkResult,
  onPick,
}: {
  checkResult: CheckResult | null;
  onPick(problem: Problem): void;
}) {
  const [tone, icon, text] = checkResult ? summaryOf(checkResult) : ["plain", null, tr("Checking…")];
  return (
    <section class="problems" aria-label={tr("Problems")}>
      <p class="row" role="status" data-tone={tone}>
        {icon && <Icon path={icon} />}
        {text}
      </p>
      <ul>
        {checkResult?.problems.map((problem) => {
          const { file, line, column, message, severity } = problem;
          return (
            <li key={`${file} ${line} ${column} ${message}`}>
              <button type="button" data-tone={LOOKS[severity][0]} onClick={() => onPick(problem)}>
                <Icon path={LOOKS[severity][1]} label={severity === "error" ? tr("error") : tr("warning")} />
                <span>
                  <strong>
                    {isInEditedFile(problem) ? tr("Line {line}", { line }) : tr("{file}, line {line}", { file, line })}
                  </strong>{" "}
                  <span lang="en">{message}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
