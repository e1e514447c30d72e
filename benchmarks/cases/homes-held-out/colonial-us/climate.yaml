---
category: climate
tests:
- sentences:
  - The bedrooms are freezing, let's have it 22 up there
  setup:
    climate.upstairs_thermostat:
      state: heat
      attributes:
        temperature: 17
    climate.downstairs_thermostat:
      state: heat
      attributes:
        temperature: 19
  expect_changes:
    climate.upstairs_thermostat:
      attributes:
        temperature: 22
- sentences:
  - We're off to Vermont for the week and oil isn't cheap, so put both heating zones at 13
  setup:
    climate.upstairs_thermostat:
      state: heat
      attributes:
        temperature: 19
    climate.downstairs_thermostat:
      state: heat
      attributes:
        temperature: 20
  expect_changes:
    climate.upstairs_thermostat:
      attributes:
        temperature: 13
    climate.downstairs_thermostat:
      attributes:
        temperature: 13
- sentences:
  - Change the first floor temperature to 19 degrees
  setup:
    climate.downstairs_thermostat:
      state: heat
      attributes:
        temperature: 22
    climate.upstairs_thermostat:
      state: heat
      attributes:
        temperature: 21
  expect_changes:
    climate.downstairs_thermostat:
      attributes:
        temperature: 19
