---
category: climate
tests:
- sentences:
  - Let's have it at twenty and a half degrees in the living room
  setup:
    climate.living_room_thermostat:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.living_room_thermostat:
      attributes:
        temperature: 20.5
- sentences:
  - Two degrees warmer in Inês's room, please
  setup:
    climate.iness_heater:
      state: heat
      attributes:
        temperature: 17
  expect_changes:
    climate.iness_heater:
      attributes:
        temperature: 19
