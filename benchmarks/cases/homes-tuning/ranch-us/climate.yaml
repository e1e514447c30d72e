---
category: climate
tests:
- sentences:
  - That last power bill about killed me, let the central air sit at 28
  setup:
    climate.central_ac:
      state: cool
      attributes:
        temperature: 24
    climate.casita_mini_split:
      state: cool
      attributes:
        temperature: 25
  expect_changes:
    climate.central_ac:
      attributes:
        temperature: 28
- sentences:
  - I'm roasting in here, make it 22 degrees
  context_device: casita_ceiling_light
  setup:
    climate.casita_mini_split:
      state: cool
      attributes:
        temperature: 27
    climate.central_ac:
      state: cool
      attributes:
        temperature: 26
  expect_changes:
    climate.casita_mini_split:
      attributes:
        temperature: 22
- sentences:
  - Set the Central AC to 25 degrees
  setup:
    climate.central_ac:
      state: cool
      attributes:
        temperature: 27
  expect_changes:
    climate.central_ac:
      attributes:
        temperature: 25
