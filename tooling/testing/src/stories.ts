const WOMEN = ["Ada", "Grace", "Emma", "Julia", "Nora"];
const MEN = ["Alan", "Peter", "John", "Oliver"];

/** A small labelled corpus in jsonlines. */
export function storyCorpus(documents: number): string {
  return Array.from({ length: documents }, (_, at) => {
    const [woman, man] = [WOMEN[at % WOMEN.length], MEN[at % MEN.length]];
    const sentences = [`${woman} met ${man} .`, "She bought a book .", "He read it .", `${woman} thanked him .`].map(
      (line) => line.split(" "),
    );
    const clusters = [
      [
        [0, 0],
        [4, 4],
        [13, 13],
      ],
      [
        [2, 2],
        [9, 9],
        [15, 15],
      ],
      [
        [6, 7],
        [11, 11],
      ],
    ];
    return `${JSON.stringify({ doc_key: `story${at}`, sentences, clusters })}\n`;
  }).join("");
}
