---
category: climate
tests:
- sentences:
  - Grandma would like the guest room at twenty-two and a half degrees
  setup:
    climate.guest_baseboard_heater:
      state: heat
      attributes:
        temperature: 18
    climate.main_floor_thermostat:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.guest_baseboard_heater:
      attributes:
        temperature: 22.5
