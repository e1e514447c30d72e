---
category: climate
tests:
- sentences:
  - Set the study aircon to 23 degrees
  setup:
    climate.study_aircon:
      state: cool
      attributes:
        temperature: 26
  expect_changes:
    climate.study_aircon:
      attributes:
        temperature: 23
- sentences:
  - Mei says she's freezing, make her room two degrees warmer
  setup:
    climate.meis_aircon:
      state: cool
      attributes:
        temperature: 22
    climate.master_aircon:
      state: cool
      attributes:
        temperature: 22
  expect_changes:
    climate.meis_aircon:
      attributes:
        temperature: 24
- sentences:
  - I'd like the AC in this room at twenty-one, please
  context_device: master_ceiling_fan
  setup:
    climate.master_aircon:
      state: cool
      attributes:
        temperature: 25
    climate.study_aircon:
      state: cool
      attributes:
        temperature: 25
  expect_changes:
    climate.master_aircon:
      attributes:
        temperature: 21
