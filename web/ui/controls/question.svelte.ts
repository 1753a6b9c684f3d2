interface Question<Answer extends string> {
  readonly title: string;
  readonly text?: string;
  readonly answers: readonly {
    readonly value: Answer;
    readonly label: string;
    readonly tone: 'primary' | 'danger' | 'plain';
  }[];
}

type OpenQuestion = Question<string> & { settle(answer?: string): void };

let open = $state.raw<OpenQuestion>();

export function openQuestion(): OpenQuestion | undefined {
  return open;
}

/** Puts a question in a dialog, in place of any other. Cancelling answers `undefined`. */
export function ask<const Answer extends string>(
  question: Question<Answer>,
): Promise<Answer | undefined> {
  open?.settle();
  return new Promise((resolve) => {
    open = {
      ...question,
      settle(answer?: Answer): void {
        open = undefined;
        resolve(answer);
      },
    };
  });
}
