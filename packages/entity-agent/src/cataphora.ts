import { agrees, type Profile, profilesOf } from "@coref/features";
import type { Agenda } from "./agenda.js";

/** How many mentions later the main clause's subject may come. */
const REACH = 8;

/**
 * The pronoun subject of a clause that opens its sentence, with the subject of the main clause: "Although they were
 * tired, the climbers…". The pair models read a phrase that follows its pronoun as new, so this is tried last.
 */
export function cataphors({ config, profiles, scored }: Agenda): (readonly [pronoun: number, phrase: number])[] {
  const { table } = profilesOf(scored.doc, scored.mentions);
  const fits = (a: Profile, b: Profile): boolean =>
    (["gender", "number", "animacy"] as const).every((trait) => agrees(a, b, trait) !== false);
  return profiles.flatMap((a) => {
    if (!config.extended || a.role !== "subject" || (a.type !== "he/she" && a.type !== "they")) return [];
    const { relation, head: main } = table.token(a.governor);
    const isSubject = (b: Profile): boolean => b.role === "subject" && b.governor === main;
    const b = relation === "advcl" ? profiles.slice(a.index + 1, a.index + REACH).find(isSubject) : undefined;
    return b && !b.pronoun && fits(a, b) ? [[a.index, b.index] as const] : [];
  });
}
