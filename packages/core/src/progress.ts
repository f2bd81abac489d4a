/** How long work reports itself; the caller decides whether anything is shown. */
export type OnProgress = (stage: string, done: number, total: number) => void;
