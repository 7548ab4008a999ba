import { useMemo } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { chosenJournal, OpenJournal } from "../home/OpenJournal";
import type { Review } from "../route";
import { ReviewLayout, ReviewMessage } from "./ReviewLayout";
import { ReviewLoader } from "./ReviewLoader";
import { fileSource } from "./source";

export function FileReview({ hostKey, page }: { hostKey: string; page: Review["page"] }) {
  const file = chosenJournal.value;
  const source = useMemo(() => file && fileSource(file, hostKey), [file, hostKey]);
  if (source) {
    const another = <OpenJournal look="primary">{tr("Choose another file")}</OpenJournal>;
    return <ReviewLoader source={source} at={{ page, game: "file" }} instead={another} />;
  }
  return (
    <ReviewLayout title={tr("Watch a game again")}>
      <ReviewMessage>
        <p>{tr("Choose a journal, or drop one here. The server reads it and keeps no copy.")}</p>
        <OpenJournal look="primary">{tr("Open a journal")}</OpenJournal>
      </ReviewMessage>
    </ReviewLayout>
  );
}
