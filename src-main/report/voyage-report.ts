export const voyageWriters = {}
