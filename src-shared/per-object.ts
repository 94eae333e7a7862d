/** A pure function of something that never changes, which keeps each answer for as long as its argument lasts. */
export function perObject<Subject extends object, Answer extends object | string | number>(
  work: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, Answer>()
  return (subject) => {
    const answer = answers.get(subject) ?? work(subject)
    answers.set(subject, answer)
    return answer
  }
}
