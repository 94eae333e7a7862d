// Why an ace gave an order. The words name nobody, and follow "to".
import { z } from 'zod'

export const REASONS = [
  'dive',
  'join',
  'formation',
  'finish',
  'attack',
  'shoot',
  'ram',
  'board',
  'guard',
  'quarry',
  'avoidBlast',
  'avoidShots',
  'dodge',
  'climb',
  'close',
  'goal',
  'retreat',
  'shelter',
] as const
export const reasonSchema = z.enum(REASONS)
export type Reason = (typeof REASONS)[number]

export const REASON_WORDS: Record<Reason, string> = {
  dive: 'strike from above',
  join: 'gang up on one foe',
  formation: 'keep formation with its leader',
  finish: 'finish a wounded foe',
  attack: 'trade blows',
  shoot: 'bring its weapons to bear',
  ram: 'ram',
  board: 'board with the better fighters',
  guard: 'guard what the goal needs',
  quarry: 'get at the foe that the goal turns on',
  avoidBlast: 'keep out of a breath or blast',
  avoidShots: 'keep out of the foe’s fire',
  dodge: 'slip an attack',
  climb: 'gain height for a dive',
  close: 'line up its next attack',
  goal: 'carry out the goal',
  retreat: 'get clear of the fight',
  shelter: 'leave the fighting to its escort',
}
