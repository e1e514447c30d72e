---
category: climate
tests:
- sentences:
  - Bump the ensuite floor heating to 24
  setup:
    climate.heated_floor:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.heated_floor:
      attributes:
        temperature: 24
