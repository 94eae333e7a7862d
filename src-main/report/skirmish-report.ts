export const skirmishWriters = {}
