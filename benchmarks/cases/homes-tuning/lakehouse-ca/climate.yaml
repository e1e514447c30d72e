---
category: climate
tests:
- sentences:
  - Grandma wants her heater in the guest room on twenty-three
  setup:
    climate.guest_baseboard_heater:
      state: heat
      attributes:
        temperature: 17
  expect_changes:
    climate.guest_baseboard_heater:
      attributes:
        temperature: 23
- sentences:
  - Knock three degrees off the main floor thermostat
  setup:
    climate.main_floor_thermostat:
      state: heat
      attributes:
        temperature: 22
  expect_changes:
    climate.main_floor_thermostat:
      attributes:
        temperature: 19
