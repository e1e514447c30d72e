---
category: climate
tests:
- sentences:
  - The baby's hands are cold, let's get her room up to 21 degrees
  setup:
    climate.nursery_heater:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.nursery_heater:
      attributes:
        temperature: 21
- sentences:
  - It's a sauna in the parlor, shut the heat in there off completely
  setup:
    climate.parlor_radiator:
      state: heat
      attributes:
        temperature: 24
    climate.den_thermostat:
      state: heat
      attributes:
        temperature: 20
  expect_changes:
    climate.parlor_radiator:
      state: 'off'
- sentences:
  - Set the den thermostat to 19 degrees
  setup:
    climate.den_thermostat:
      state: heat
      attributes:
        temperature: 22
  expect_changes:
    climate.den_thermostat:
      attributes:
        temperature: 19
