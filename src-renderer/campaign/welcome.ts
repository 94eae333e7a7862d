import { z } from 'zod'
import { Remembered } from '../storage/remembered.svelte'

/** Whether the map is to say that the open campaign is the sample. */
export const welcome = new Remembered('welcome', z.boolean(), false)
