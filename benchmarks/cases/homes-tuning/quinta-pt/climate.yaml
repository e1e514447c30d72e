---
category: climate
tests:
- sentences:
  - It's a bit nippy for the baby, make it twenty-one degrees in the nursery
  setup:
    climate.nursery_heater:
      state: heat
      attributes:
        temperature: 18
    climate.living_room_thermostat:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.nursery_heater:
      attributes:
        temperature: 21
