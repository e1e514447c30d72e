---
category: climate
tests:
- sentences:
  - I want it 21 degrees in the study
  setup:
    climate.study_radiator:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.study_radiator:
      attributes:
        temperature: 21
