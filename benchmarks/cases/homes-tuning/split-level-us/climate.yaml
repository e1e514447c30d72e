---
category: climate
tests:
- sentences:
  - The cousins are sleeping in the rec room tonight and it's chilly, make it 22 down there
  setup:
    climate.baseboard_heater:
      state: heat
      attributes:
        temperature: 16
    climate.furnace_thermostat:
      state: heat
      attributes:
        temperature: 20
  expect_changes:
    climate.baseboard_heater:
      attributes:
        temperature: 22
- sentences:
  - I'm through fixing the snowblower, the heat where we park can drop back to 8
  setup:
    climate.garage_heater:
      state: heat
      attributes:
        temperature: 17
  expect_changes:
    climate.garage_heater:
      attributes:
        temperature: 8
- sentences:
  - Set the furnace thermostat to 21 degrees
  setup:
    climate.furnace_thermostat:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.furnace_thermostat:
      attributes:
        temperature: 21
