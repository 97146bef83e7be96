package far

const Away = "away"
