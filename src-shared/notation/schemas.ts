import { notated } from '../validate'
import { readDice, writeDice } from './dice-expression'
import { readHitDice, writeHitDice } from './hit-dice'
import { readManoeuvringFactor, writeManoeuvringFactor } from './manoeuvring-factor'

export const hitDiceSchema = notated((text) => writeHitDice(readHitDice(text)))
export const manoeuvringFactorSchema = notated((text) => writeManoeuvringFactor(readManoeuvringFactor(text)))
export const diceSchema = notated((text) => writeDice(readDice(text)))
