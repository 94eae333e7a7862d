export const JARGON = {
  BFR: 'Basic Force Rating: leadership, experience, training, equipment and special troops, added up',
  BR: 'Battle Rating: the BFR with its bonuses. Each side adds d100 to it',
  MF: 'Manoeuvring Factor: heading changes a round. 1/2 is one every second round',
  HD: 'Hit Dice, such as 3+1*. Each asterisk is a special power',
  AC: 'Armour Class: lower is better',
  THAC0: 'The d20 roll needed to hit Armour Class 0',
  DC: 'Difficulty Class: the total that a Fly check must reach',
} as const

/** The meaning of the first piece of jargon in a label. */
export const jargonIn = (label: string): string | undefined =>
  Object.entries(JARGON).find(([word]) => label.split(/\W/).includes(word))?.[1]
